import { anyOf } from '../../core/stacks/languages/conventions.js';

/** Files that hold a user's own logins or settings. No published package needs one to work. */
const LOGIN_FILE = anyOf(
  /(?:^|\/)\.(?:env(?:[._-][^/]*)?|envrc|flaskenv|dev\.vars(?:\.[^/]*)?|secrets?|vault[_-]pass(?:word)?(?:\.txt)?)$/i,
  /(?:^|\/)(?:[._]netrc|\.(?:npmrc|pypirc|git-credentials|pgpass|my\.cnf|htpasswd|s3cfg|dockercfg|sentryclirc))$/,
  /(?:^|\/)\.(?:(?:ssh|aws|gnupg|kube|secrets)\/|docker\/config\.json$)/,
);

/** Keys and credentials by their usual names. Packages ship such files too, for example `cacert.pem`. */
const KEY_FILE = anyOf(
  /\.(?:env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars(?:\.json)?|tfstate(?:\.backup)?|kubeconfig)$/i,
  /(?:^|\/)(?:id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][\w-]*)?|kubeconfig|pip\.conf|local\.settings\.json)$/,
  /(?:^|[/._-])(?:secrets?|credentials)(?:\.\w+)?\.(?:json|ya?ml|toml|ini|properties|txt|csv)$|(?:^|\/)credentials$/,
  /(?:^|\/)(?:client_secret|service[_-]?account|gha-creds-|[^/]{1,100}-firebase-adminsdk-)[^/]*\.json$/,
);

const TEMPLATE = /[._-](?:example|sample|template|dist|defaults|schema)(?:\.\w+)?$/i;
const SOURCE_CODE = /\.(?:[cm]?[jt]sx?|py|md)$/;

/** Whether a file with this path usually holds secrets. Templates such as `.env.example` do not. */
export function usuallyHoldsSecrets(path: string): boolean {
  return (LOGIN_FILE.test(path) || KEY_FILE.test(path)) && !TEMPLATE.test(path) && !SOURCE_CODE.test(path);
}

/** The same for a path inside a folder of installed packages, where keys below the top level belong to a package. */
export function isSecretAmongPackages(path: string): boolean {
  return usuallyHoldsSecrets(path) && (!path.includes('/') || LOGIN_FILE.test(path));
}

const MAX_NAMED = 20;

/** The notice that names withheld files, or no notice if there are none. */
export function withheldNotice(paths: string[] = []): string[] {
  if (paths.length === 0) return [];
  const more = paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : '';
  return [
    `Untracked files that usually hold secrets were kept from the model and the sandbox: ${paths.slice(0, MAX_NAMED).join(', ')}${more}. If one belongs to the change, add it with git add.`,
  ];
}
