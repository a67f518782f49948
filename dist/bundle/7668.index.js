export const id = 7668;
export const ids = [7668];
export const modules = {

/***/ 27668:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openMessages: () => (/* binding */ openMessages)
});

// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/core/error.mjs
var core_error = __webpack_require__(25064);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/lib/transform-json-schema.mjs
var transform_json_schema = __webpack_require__(98399);
// EXTERNAL MODULE: ./build/compiled/adapters/model/call-error.js
var call_error = __webpack_require__(88878);
// EXTERNAL MODULE: ./build/compiled/adapters/model/catalogue.js
var catalogue = __webpack_require__(94376);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/client.mjs + 65 modules
var client = __webpack_require__(7756);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/lib/credentials/oidc-federation.mjs
var oidc_federation = __webpack_require__(31490);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/lib/credentials/types.mjs
var types = __webpack_require__(94994);
// EXTERNAL MODULE: ./build/compiled/adapters/workspace/network.js
var network = __webpack_require__(30511);
// EXTERNAL MODULE: ./build/compiled/adapters/model/endpoint.js
var model_endpoint = __webpack_require__(28580);
// EXTERNAL MODULE: ./build/compiled/core/settings/env.js
var settings_env = __webpack_require__(34619);
;// CONCATENATED MODULE: ./build/compiled/adapters/model/providers/messages-clients.js








const MAX_IDLE_MS = 300_000;
const AUDIENCE = 'https://api.anthropic.com';
/** Anthropic's SDK for the provider. Each is handed its credentials, since it would otherwise search for some. */
async function openClient(endpoint, access) {
    const { provider, key, region = '', project = '' } = endpoint;
    const { env } = access;
    const url = (0,call_error/* checkedUrl */.lx)(endpoint);
    const idleTimeout = Math.min(MAX_IDLE_MS, access.idleTimeout);
    const options = {
        baseURL: url.origin + url.pathname.replace(/\/$/, ''),
        defaultQuery: Object.fromEntries(url.searchParams),
        fetch: (0,network/* openFetch */.v)(env),
        maxRetries: 0,
        timeout: idleTimeout,
        streamIdleTimeout: idleTimeout,
        // Its log would go to standard output.
        logLevel: 'off',
    };
    if (provider === 'bedrock') {
        const { AnthropicBedrock } = await __webpack_require__.e(/* import() */ 5958).then(__webpack_require__.bind(__webpack_require__, 45958));
        const providerChainResolver = () => Promise.reject(new call_error/* CallError */.RA('key', 'there are no AWS credentials'));
        const bedrock = { ...options, awsRegion: region, providerChainResolver };
        if (key)
            return new AnthropicBedrock({ ...bedrock, apiKey: key });
        return new AnthropicBedrock({
            ...bedrock,
            apiKey: null,
            awsAccessKey: (0,settings_env/* variable */.b)(env, 'AWS_ACCESS_KEY_ID') ?? '',
            awsSecretKey: (0,settings_env/* variable */.b)(env, 'AWS_SECRET_ACCESS_KEY') ?? '',
            awsSessionToken: (0,settings_env/* variable */.b)(env, 'AWS_SESSION_TOKEN') ?? null,
        });
    }
    if (provider === 'vertex') {
        const { AnthropicVertex } = await __webpack_require__.e(/* import() */ 2033).then(__webpack_require__.bind(__webpack_require__, 82033));
        // The SDK ignores its accessToken option, and calls only this method of Google's auth client.
        const bearer = { getRequestHeaders: () => Promise.resolve(new Headers({ authorization: `Bearer ${key}` })) };
        const authClient = bearer;
        return new AnthropicVertex({ ...options, region, projectId: project, authClient });
    }
    if (provider === 'foundry') {
        const { AnthropicFoundry } = await __webpack_require__.e(/* import() */ 9651).then(__webpack_require__.bind(__webpack_require__, 69651));
        const token = key && (0,model_endpoint/* isEntraToken */.CI)(key) && { apiKey: '', azureADTokenProvider: () => Promise.resolve(key) };
        return new AnthropicFoundry({ ...options, resource: null, ...(token || { apiKey: key }) });
    }
    if (!key)
        return new client/* Anthropic */.N({ ...options, credentials: signIn(options.baseURL, access) });
    const defaultHeaders = { 'anthropic-workspace-id': (0,settings_env/* variable */.b)(env, 'ANTHROPIC_WORKSPACE_ID') };
    return new client/* Anthropic */.N({ ...options, apiKey: key, defaultHeaders });
}
/** Exchanges an OIDC token for a short-lived key. An OIDC token lasts minutes, so each exchange fetches its own. */
function signIn(baseURL, access) {
    const { env, idleTimeout } = access;
    const organizationId = (0,settings_env/* variable */.b)(env, 'ANTHROPIC_ORGANIZATION_ID');
    if (!organizationId)
        throw new call_error/* CallError */.RA('sign-in', 'ANTHROPIC_ORGANIZATION_ID is not set');
    return (0,oidc_federation/* oidcFederationProvider */.g)({
        identityTokenProvider: () => identityToken(access).catch((error) => {
            throw new types/* WorkloadIdentityError */.ot(error.message);
        }),
        federationRuleId: (0,settings_env/* variable */.b)(env, 'ANTHROPIC_FEDERATION_RULE_ID') ?? '',
        organizationId,
        serviceAccountId: (0,settings_env/* variable */.b)(env, 'ANTHROPIC_SERVICE_ACCOUNT_ID'),
        workspaceId: (0,settings_env/* variable */.b)(env, 'ANTHROPIC_WORKSPACE_ID'),
        baseURL,
        fetch: (url, init) => (0,network/* openFetch */.v)(env)(url, { ...init, signal: AbortSignal.timeout(idleTimeout) }),
    });
}
async function identityToken({ env, identityToken: request }) {
    const file = (0,settings_env/* variable */.b)(env, 'ANTHROPIC_IDENTITY_TOKEN_FILE');
    const token = file
        ? (await (0,promises_.readFile)(file, 'utf8')).trim()
        : ((0,settings_env/* variable */.b)(env, 'ANTHROPIC_IDENTITY_TOKEN') ?? (await request?.(AUDIENCE)));
    if (!token)
        throw new Error('there is no identity token; outside GitHub Actions, set ANTHROPIC_IDENTITY_TOKEN');
    return token;
}
/** Null if the error is not about signing in. An outage of the token service is retried like any other. */
function signInError(thrown) {
    const error = [thrown, thrown.cause].find((candidate) => candidate instanceof types/* WorkloadIdentityError */.ot);
    if (!error)
        return null;
    if (error.message.startsWith('Failed to reach'))
        return (0,call_error/* connectionError */.$t)(error);
    const status = error.statusCode ?? 0;
    return new call_error/* CallError */.RA(status === 429 || status >= 500 ? 'busy' : 'sign-in', error.message);
}

// EXTERNAL MODULE: ./build/compiled/adapters/model/providers/negotiation.js
var providers_negotiation = __webpack_require__(58449);
;// CONCATENATED MODULE: ./build/compiled/adapters/model/providers/messages.js






const CACHED = { cache_control: { type: 'ephemeral' } };
const OLD_BEDROCK_VERSION = { 'anthropic-version': 'bedrock-2023-05-31' };
/** Claude behind the Messages API: Anthropic's own, or a cloud's. */
async function openMessages(endpoint, access) {
    const client = await openClient(endpoint, access);
    const { provider, model = '', effort } = endpoint;
    const name = (0,catalogue/* listedName */.d1)(model);
    const negotiation = new providers_negotiation/* FeatureNegotiation */.Wv({
        oldVersion: provider === 'bedrock' && /-4(?:-[1-6])?$/.test(name),
        effort: effort ?? (name === 'claude-haiku-4-5' ? null : 'medium'),
        // Bedrock documents structured output for these models alone.
        format: provider !== 'bedrock' || /-4-[56]$/.test(name),
        refused: [],
    });
    async function call(request, dialect) {
        const headers = { 'x-issuegate-purpose': request.purpose, ...(dialect.oldVersion && OLD_BEDROCK_VERSION) };
        const options = { headers, signal: request.signal };
        try {
            const message = await client.messages.stream(toBody(model, request, dialect), options).finalMessage();
            if (message.stop_reason === 'max_tokens')
                negotiation.fallBack((0,providers_negotiation/* lessEffort */.qB)(model, dialect.effort));
            return toReply(message);
        }
        catch (error) {
            throw toCallError(error);
        }
    }
    return (request) => negotiation.send((dialect) => call(request, dialect), (errorMessage, sent) => {
        // The ARN of an inference profile does not say which model it is.
        if (provider === 'bedrock' && !sent.oldVersion && /(?:anthropic|api).version/.test(errorMessage))
            return { change: { oldVersion: true } };
        if (formatOf(request, sent) && providers_negotiation/* FORCED_TOOL */.Zp.test(errorMessage))
            return { change: { format: false }, notice: (0,providers_negotiation/* withoutSchema */.yU)(model) };
        if (sent.effort && errorMessage.includes('effort'))
            return (0,providers_negotiation/* otherEffort */.vm)(model, sent.effort, effort);
        if (!formatOf(request, sent) || !/schema|grammar|format|structured.output/.test(errorMessage))
            return null;
        const anySchema = /format: extra inputs|structured.outputs?\b.{0,40}not supported/.test(errorMessage);
        const change = anySchema ? { format: false } : { refused: [...sent.refused, JSON.stringify(request.schema)] };
        return { change, notice: (0,providers_negotiation/* withoutSchema */.yU)(model) };
    });
}
function formatOf({ schema }, { format, refused }) {
    if (!schema || !format || refused.includes(JSON.stringify(schema)))
        return null;
    return { type: 'json_schema', schema: (0,transform_json_schema/* transformJSONSchema */.W)(schema) };
}
function toBody(model, request, dialect) {
    const { system, messages, tools } = request;
    const [{ effort }, format, cached] = [dialect, formatOf(request, dialect), breakpoints(request)];
    return {
        model,
        max_tokens: request.maxOutputTokens,
        ...(system && { system: [{ type: 'text', text: system, ...CACHED }] }),
        messages: messages.map((message) => toParam(message, cached.includes(message), messages.length === 1)),
        ...((effort ?? format) && { output_config: { ...(effort && { effort }), ...(format && { format }) } }),
        ...(tools && {
            tools: tools.map(({ name, description, parameters }) => ({
                name,
                description,
                input_schema: { ...parameters, type: 'object' },
            })),
            ...(request.mustAnswer && { tool_choice: { type: 'none' } }),
        }),
    };
}
/**
 * The messages that get a cache mark: the newest, and the one marked last time. The cache looks back only 20 blocks,
 * and a round of many tool calls can exceed that. Writing to the cache costs extra, so nothing is marked unless the
 * conversation is likely to continue. A turn that must answer has another tool_choice, so it cannot use the cache.
 */
function breakpoints({ messages, tools, mustAnswer }) {
    const goesOn = tools ? !mustAnswer : messages.length > 1;
    return goesOn ? messages.filter(({ role }) => role !== 'assistant').slice(-2) : [];
}
function toParam(message, cached, isFirstTurn) {
    const mark = cached && CACHED;
    if (message.role === 'user') {
        const pictures = (message.pictures ?? []).map(({ mediaType, data }) => ({ type: 'image', source: { type: 'base64', media_type: mediaType, data } }));
        const ends = [...(message.breaks ?? []), message.text.length];
        const texts = ends.map((end, index) => {
            // A request may have four marks. The system prompt takes one, and the turns of a longer conversation two.
            const isMarked = index === ends.length - 1 ? cached : isFirstTurn;
            return { type: 'text', text: message.text.slice(ends[index - 1], end), ...(isMarked && CACHED) };
        });
        return { role: 'user', content: [...pictures, ...texts] };
    }
    if (message.role === 'tool') {
        const content = message.results.map(({ id, text }, index, { length }) => ({
            type: 'tool_result',
            tool_use_id: id,
            content: text,
            ...(index === length - 1 && mark),
        }));
        return { role: 'user', content };
    }
    // Thinking blocks are signed, and must come back as they were.
    if (message.native)
        return { role: 'assistant', content: message.native };
    const calls = message.toolCalls.map(({ id, name, arguments: input }) => ({ type: 'tool_use', id, name, input }));
    return { role: 'assistant', content: message.text.trim() ? [{ type: 'text', text: message.text }, ...calls] : calls };
}
function toReply({ content, stop_reason: reason, stop_details: details, usage }) {
    const tokens = {
        input: usage.input_tokens,
        output: usage.output_tokens,
        cacheRead: usage.cache_read_input_tokens ?? 0,
        cacheWrite: usage.cache_creation_input_tokens ?? 0,
    };
    // Treat it as an empty reply, which the caller retries.
    if (reason === 'schema_enforcement_failed')
        return { text: '', usage: tokens };
    return {
        text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
        toolCalls: content
            .filter((block) => block.type === 'tool_use')
            .map(({ id, name, input }) => ({ id, name, arguments: input })),
        stop: stopOf(reason),
        ...(details?.type === 'refusal' && details.category && { refusalCategory: details.category }),
        usage: tokens,
        native: content.filter((block) => block.type !== 'text' || block.text.trim()),
    };
}
function stopOf(reason) {
    if (reason === 'refusal')
        return 'refusal';
    if (reason === 'model_context_window_exceeded')
        return 'context';
    return reason === 'end_turn' || reason === 'tool_use' || reason === 'stop_sequence' ? 'end' : 'length';
}
function toCallError(error) {
    const signInFailure = signInError(error);
    if (signInFailure)
        return signInFailure;
    if (error instanceof core_error/* APIConnectionError */.xX || !(error instanceof core_error/* APIError */.LG))
        return (0,call_error/* connectionError */.$t)(error);
    const { status, error: body, message, headers } = error;
    if (status === undefined)
        return (0,call_error/* streamError */.z3)(body ?? message);
    // Bedrock names the kind of error in a header.
    const kind = headers?.get('x-amzn-errortype')?.split(':')[0];
    return (0,call_error/* httpError */.p2)(status, [(0,call_error/* errorText */.kc)(body ?? message), kind].filter(Boolean).join('; '), headers?.get('retry-after'));
}


/***/ })

};
