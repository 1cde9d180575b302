{
  description = "A microVM with single-node k3s, for Postroom's demo";

  inputs = {
    microvm.url = "github:microvm-nix/microvm.nix/71beea0076cd46dafcee97a5a2e7d00cbba5bd2f";
    # That revision's own lock file pins nixpkgs.
    nixpkgs.follows = "microvm/nixpkgs";
  };

  outputs =
    { nixpkgs, microvm, ... }:
    let
      guestFor =
        system:
        nixpkgs.lib.nixosSystem {
          inherit system;
          modules = [
            microvm.nixosModules.microvm
            ./demo/microvm.nix
          ];
        };
    in
    {
      packages = nixpkgs.lib.genAttrs [ "x86_64-linux" "aarch64-linux" ] (system: {
        microvm = (guestFor system).config.microvm.declaredRunner;
      });
    };
}
