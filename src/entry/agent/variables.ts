import {
  CERTIFICATE_VARIABLES,
  neededByStacks,
  TOOLCHAIN_VARIABLES,
} from '../../adapters/workspace/sandbox/sandbox.js';
import type { Env } from '../../core/settings/env.js';

const words = (text: string) => text.trim().split(/\s+/);

const MODELS = words(`
  ISSUEGATE_API_KEY OPENAI_API_KEY OPENAI_BASE_URL
  ANTHROPIC_API_KEY ANTHROPIC_AUTH_TOKEN ANTHROPIC_BASE_URL ANTHROPIC_WORKSPACE_ID
  ANTHROPIC_FEDERATION_RULE_ID ANTHROPIC_ORGANIZATION_ID ANTHROPIC_SERVICE_ACCOUNT_ID
  ANTHROPIC_IDENTITY_TOKEN ANTHROPIC_IDENTITY_TOKEN_FILE
  ANTHROPIC_BEDROCK_BASE_URL AWS_BEARER_TOKEN_BEDROCK AWS_REGION AWS_DEFAULT_REGION
  AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN
  ANTHROPIC_VERTEX_BASE_URL ANTHROPIC_VERTEX_PROJECT_ID GOOGLE_CLOUD_PROJECT CLOUD_ML_REGION
  ANTHROPIC_FOUNDRY_API_KEY ANTHROPIC_FOUNDRY_BASE_URL ANTHROPIC_FOUNDRY_RESOURCE`);
const TRACKERS = words(`
  GITHUB_TOKEN GH_TOKEN GH_HOST GITHUB_SERVER_URL GITHUB_API_URL JIRA_URL JIRA_EMAIL JIRA_API_TOKEN LINEAR_API_KEY`);
const PROXIES = words('HTTP_PROXY HTTPS_PROXY NO_PROXY').flatMap((name) => [name, name.toLowerCase()]);
const FOLDERS = words('XDG_STATE_HOME XDG_CONFIG_HOME GOPATH GOMODCACHE PLAYWRIGHT_BROWSERS_PATH');

/** Every variable that a local run reads. Some agents hand an MCP server only those that its entry names. */
export const VARIABLES = [
  ...new Set([
    ...MODELS,
    ...TRACKERS,
    ...PROXIES,
    ...CERTIFICATE_VARIABLES,
    ...FOLDERS,
    ...TOOLCHAIN_VARIABLES,
    ...neededByStacks('variables'),
    ...neededByStacks('registryVariables'),
  ]),
];

/** An agent passes a variable that is not set as empty text, or as the reference itself. Tools would take that for a value. */
export function dropUnsetVariables(env: Env): void {
  for (const name of VARIABLES)
    if (['', `$${name}`, `\${${name}}`, `\${env:${name}}`].includes(env[name] ?? '')) delete env[name];
}
