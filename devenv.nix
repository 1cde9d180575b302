# Every task runs ./dev, which pins the rest of the toolchain. So there is one list of versions, with or without Nix.
{ config, lib, pkgs, ... }:
let
  dev = arguments: {
    description = "./dev ${arguments}";
    cwd = config.devenv.root;
    showOutput = true;
    # Further arguments: devenv tasks run dev:bench --input args=operator
    input.args = "";
    exec = ''exec ./dev ${arguments} $(jq --raw-output .args <<< "$DEVENV_TASK_INPUT")'';
  };

  commands = map (lib.removeSuffix ".ts") (builtins.attrNames (builtins.readDir ./demo/src/commands));
  taskFor = command: {
    name = "dev:${command}";
    value = dev command;
  };
in
{
  packages = [
    pkgs.git
    pkgs.jq
    pkgs.micromamba
  ] ++ lib.optionals pkgs.stdenv.isLinux [
    pkgs.buildah
    pkgs.util-linux
  ];

  tasks = builtins.listToAttrs (map taskFor commands) // {
    "demo:m1" = dev "demo --cluster microvm";
    "cluster:up" = dev "microvm up";
    "cluster:down" = dev "microvm down";
  };
}
