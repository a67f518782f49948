// Claude on Bedrock, Vertex AI and Foundry: each has its own address, sign-in and errors around the Messages API.
import { createHash, createHmac } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { answerMessages, checkVersion } from './anthropic.js';
import { demand, Refusal } from './http.js';

const AWS_KINDS = {
  400: 'ValidationException',
  403: 'AccessDeniedException',
  404: 'ResourceNotFoundException',
  429: 'ThrottlingException',
};
const GOOGLE_KINDS = { 400: 'INVALID_ARGUMENT', 401: 'UNAUTHENTICATED', 404: 'NOT_FOUND', 429: 'RESOURCE_EXHAUSTED' };

export function awsError({ status, message, fields }, response) {
  response.setHeader('x-amzn-errortype', `${fields?.type ?? AWS_KINDS[status] ?? 'InternalServerException'}:http://x/`);
  return { message };
}

export function googleError({ status, message }) {
  return [{ error: { code: status, message, status: GOOGLE_KINDS[status] ?? 'INTERNAL' } }];
}

const bears = ({ authorization }, { key }) =>
  key ? authorization === `Bearer ${key}` : /^Bearer ./.test(authorization);

export function bedrockRoute(exchange, response, state) {
  const { anthropic_version: version, ...body } = exchange.body;
  const { options } = state;
  if (!(options.aws ? isSigned(exchange, options.aws) : bears(exchange.headers, options)))
    throw new Refusal(403, 'The security token included in the request is invalid.');
  for (const key of ['model', 'stream', 'cache_control'])
    demand(!(key in body), `${key}: Extra inputs are not permitted`);
  const id = decodeURIComponent(exchange.model);
  const model = options.profiles?.[id] ?? /^(?:global|us|eu)\.anthropic\.(.+?)(?:-\d{8}-v1:0)?$/.exec(id)?.[1];
  demand(model, 'The provided model identifier is invalid.');
  if (/-4-[56]$/.test(model)) demand(version === 'bedrock-2023-05-31', `Invalid API version: ${version}`);
  else checkVersion(version);
  demand(!body.output_config?.format || /-4-[56]$/.test(model), 'output_config.format: Extra inputs are not permitted');
  return answerMessages({ ...exchange, body: { ...body, model, stream: true } }, response, state, eventStream);
}

export function vertexRoute(exchange, response, state) {
  const { anthropic_version: version, ...body } = exchange.body;
  if (!bears(exchange.headers, state.options))
    throw new Refusal(401, 'Request had invalid authentication credentials.');
  checkVersion(version);
  demand(!('model' in body), 'model: Extra inputs are not permitted');
  return answerMessages({ ...exchange, body: { ...body, model: exchange.model } }, response, state);
}

export function foundryRoute(exchange, response, state) {
  const { headers } = exchange;
  const { key = headers['x-api-key'] ?? 'eyJ' } = state.options;
  if (!(key.startsWith('eyJ') ? bears(headers, state.options) : headers['x-api-key'] === key))
    throw new Refusal(401, 'Access denied due to invalid subscription key or wrong API endpoint.');
  checkVersion(headers['anthropic-version']);
  return answerMessages(exchange, response, state);
}

/** Signature Version 4, worked out again from the request as it arrived. */
function isSigned({ method, path, query, headers, text }, aws) {
  const [, id, scope, names, signature] =
    /^AWS4-HMAC-SHA256 Credential=(\w+)\/(\S+), SignedHeaders=(\S+), Signature=(\w+)$/.exec(headers.authorization) ??
    [];
  if (id !== aws.AWS_ACCESS_KEY_ID || headers['x-amz-security-token'] !== aws.AWS_SESSION_TOKEN) return false;
  if (!scope.endsWith(`/${aws.AWS_REGION}/bedrock/aws4_request`)) return false;
  const sha = (data) => createHash('sha256').update(data).digest('hex');
  const hmac = (key, data) => createHmac('sha256', key).update(data).digest();
  const signed = names.split(';').map((name) => `${name}:${headers[name]}\n`);
  const route = path.split('/').map(encodeURIComponent).join('/');
  const request = [method, route, query, signed.join(''), names, sha(text)].join('\n');
  const key = scope.split('/').reduce(hmac, `AWS4${aws.AWS_SECRET_ACCESS_KEY}`);
  return (
    signature === hmac(key, ['AWS4-HMAC-SHA256', headers['x-amz-date'], scope, sha(request)].join('\n')).toString('hex')
  );
}

/** AWS's binary event stream. */
function eventStream(response) {
  response.writeHead(200, { 'content-type': 'application/vnd.amazon.eventstream' });
  return (event) =>
    response.write(
      event.type === 'error'
        ? frame(
            { ':message-type': 'exception', ':exception-type': 'throttlingException' },
            { message: 'Too many tokens, please wait before trying again.' },
          )
        : frame(
            { ':message-type': 'event', ':event-type': 'chunk' },
            { bytes: Buffer.from(JSON.stringify(event)).toString('base64') },
          ),
    );
}

function frame(fields, payload) {
  const word = (number) => Buffer.from(number.toString(16).padStart(8, '0'), 'hex');
  const checked = (...parts) => Buffer.concat([...parts, word(crc32(Buffer.concat(parts)))]);
  const headers = Buffer.concat(
    Object.entries({ ...fields, ':content-type': 'application/json' }).map(([name, value]) =>
      Buffer.from([name.length, ...Buffer.from(name), 7, 0, value.length, ...Buffer.from(value)]),
    ),
  );
  const body = Buffer.from(JSON.stringify(payload));
  return checked(checked(word(headers.length + body.length + 16), word(headers.length)), headers, body);
}
