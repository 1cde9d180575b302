packages:
  - packages/*
  - agent
  - operator
  - demo

savePrefix: ""
saveWorkspaceProtocol: rolling

# No dependency needs its install script.
ignoreDepScripts: true
