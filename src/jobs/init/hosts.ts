// What `init` writes and advises differently on each code host.
import type { Repository } from '../../adapters/hosts/host.js';

export interface HostSetup {
  kind: Repository['kind'];
  /** Where the workflow goes. */
  folder: string;
  /** The steps that store the secrets. */
  secretSteps: string[];
}

const ON_GITHUB: HostSetup = {
  kind: 'GitHub',
  folder: '.github/workflows',
  secretSteps: ['Store the model key: gh secret set ANTHROPIC_API_KEY'],
};

/** `paths` are the repository's files. Gitea reads only one folder of workflows, so a new folder would stop the others. */
export function hostSetup(kind: Repository['kind'], paths: string[], forks: boolean): HostSetup {
  if (kind === 'GitHub') return ON_GITHUB;
  const folders = ['.forgejo/workflows', '.gitea/workflows', '.github/workflows'];
  const botStep =
    'Give a bot account write permission here, and store its token as the secret ISSUEGATE_TOKEN. It needs to read its user, and to write issues and the repository.';
  return {
    kind,
    folder: folders.find((folder) => paths.some((path) => path.startsWith(`${folder}/`))) ?? '.gitea/workflows',
    secretSteps: [
      'Store the model key as ANTHROPIC_API_KEY, under Settings, Actions, Secrets.',
      ...(forks ? [botStep] : []),
    ],
  };
}
