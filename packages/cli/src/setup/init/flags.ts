export interface InitFlags {
  server?: string;
  user?: string;
  passwordFile?: string;
  tokenFile?: string;
  owner?: string;
  address?: string;
  folder?: string;
  authservId?: string;
  trustOwnDomain?: boolean;
  model?: string;
  keyFile?: string;
  out?: string;
  kubernetes?: string;
  name: string;
  force?: boolean;
}
