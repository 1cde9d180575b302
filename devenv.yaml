inputs:
  nixpkgs:
    url: github:cachix/devenv-nixpkgs/rolling
