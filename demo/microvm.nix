# The guest of `./dev demo --cluster microvm`. src/cluster/microvm.ts is the host's side.
# Relative paths are in the folder that the runner starts in.
{ config, lib, ... }:
let
  # The same inside and out, so that the kubeconfig which k3s writes works on the host as it is.
  apiPort = 16443;
  exchange = "/exchange";
in
{
  networking.hostName = "postroom";
  # Only the forwarded port leads in.
  networking.firewall.enable = false;
  # The guest keeps no state from one start to the next.
  system.stateVersion = lib.trivial.release;

  microvm = {
    hypervisor = "qemu";
    vcpu = 2;
    mem = 4096;
    socket = "control.socket";
    interfaces = [
      {
        type = "user";
        id = "usernet";
        mac = "02:00:00:00:00:01";
      }
    ];
    forwardPorts = [
      {
        from = "host";
        host.address = "127.0.0.1";
        host.port = apiPort;
        guest.port = apiPort;
      }
    ];
    volumes = [
      {
        image = "var.img";
        mountPoint = "/var";
        size = 20480;
      }
    ];
    shares = [
      {
        proto = "9p";
        tag = "exchange";
        source = "exchange";
        mountPoint = exchange;
      }
    ];
  };

  services.k3s = {
    enable = true;
    role = "server";
    extraFlags = [
      "--https-listen-port=${toString apiPort}"
      "--write-kubeconfig=${exchange}/kubeconfig"
      "--disable=traefik,servicelb,metrics-server"
    ];
  };
  systemd.services.k3s.unitConfig.RequiresMountsFor = [ exchange ];

  # k3s can watch a folder for archives itself, but a 9p share sends no events for what the host writes.
  systemd.services.import-images = {
    wantedBy = [ "multi-user.target" ];
    after = [ "k3s.service" ];
    path = [ config.services.k3s.package ];
    script = ''
      shopt -s nullglob
      while sleep 1; do
        for archive in ${exchange}/*.tar; do
          if k3s ctr --namespace k8s.io images import "$archive" > "$archive.log" 2>&1; then
            outcome=imported
          else
            outcome=failed
          fi
          rm "$archive"
          mv "$archive.log" "$archive.$outcome"
        done
      done
    '';
  };
}
