export const id = 399;
export const ids = [399];
export const modules = {

/***/ 6399:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  anthropicClient: () => (/* binding */ anthropicClient)
});

// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/client.mjs + 274 modules
var sdk_client = __webpack_require__(4560);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/core/error.mjs
var core_error = __webpack_require__(5064);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/lib/transform-json-schema.mjs
var transform_json_schema = __webpack_require__(8399);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/lib/credentials/oidc-federation.mjs
var oidc_federation = __webpack_require__(1490);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/lib/credentials/types.mjs
var types = __webpack_require__(4994);
// EXTERNAL MODULE: ./build/compiled/model/call-error.js
var call_error = __webpack_require__(9973);
// EXTERNAL MODULE: ./build/compiled/model/endpoint.js
var endpoint = __webpack_require__(9811);
;// CONCATENATED MODULE: ./build/compiled/model/anthropic-sign-in.js





const AUDIENCE = 'https://api.anthropic.com';
/** Exchanges an OIDC token for a short-lived key. An OIDC token lasts minutes, so each exchange fetches its own. */
function signIn(baseURL, options) {
    const { env, silence } = options;
    const organizationId = (0,endpoint/* variable */.bv)(env, 'ANTHROPIC_ORGANIZATION_ID');
    if (!organizationId)
        throw new call_error/* CallError */.RA('sign-in', 'ANTHROPIC_ORGANIZATION_ID is not set');
    return (0,oidc_federation/* oidcFederationProvider */.g)({
        identityTokenProvider: () => identityToken(options).catch((error) => {
            throw new types/* WorkloadIdentityError */.ot(error.message);
        }),
        federationRuleId: (0,endpoint/* variable */.bv)(env, 'ANTHROPIC_FEDERATION_RULE_ID') ?? '',
        organizationId,
        serviceAccountId: (0,endpoint/* variable */.bv)(env, 'ANTHROPIC_SERVICE_ACCOUNT_ID'),
        workspaceId: (0,endpoint/* variable */.bv)(env, 'ANTHROPIC_WORKSPACE_ID'),
        baseURL,
        fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(silence) }),
    });
}
async function identityToken({ env, identityToken: request }) {
    const file = (0,endpoint/* variable */.bv)(env, 'ANTHROPIC_IDENTITY_TOKEN_FILE');
    const token = file
        ? (await (0,promises_.readFile)(file, 'utf8')).trim()
        : ((0,endpoint/* variable */.bv)(env, 'ANTHROPIC_IDENTITY_TOKEN') ?? (await request?.(AUDIENCE)));
    if (!token)
        throw new Error('there is no identity token; outside GitHub Actions, set ANTHROPIC_IDENTITY_TOKEN');
    return token;
}
/** Null if the error is not about signing in. An outage of the exchange is no set-up fault. */
function signInError(thrown) {
    const error = [thrown, thrown.cause].find((candidate) => candidate instanceof types/* WorkloadIdentityError */.ot);
    if (!error)
        return null;
    if (error.message.startsWith('Failed to reach'))
        return (0,call_error/* connectionError */.$t)(error);
    const status = error.statusCode ?? 0;
    return new call_error/* CallError */.RA(status === 429 || status >= 500 ? 'busy' : 'sign-in', error.message);
}

;// CONCATENATED MODULE: ./build/compiled/model/anthropic-client.js




const LONGEST_SILENCE = 300_000;
const CACHED = { type: 'ephemeral' };
function anthropicClient(endpoint, options) {
    const silence = Math.min(LONGEST_SILENCE, options.silence);
    const client = new sdk_client/* Anthropic */.N({
        baseURL: endpoint.url,
        ...(endpoint.key ? { apiKey: endpoint.key } : { credentials: signIn(endpoint.url, options) }),
        maxRetries: 0,
        timeout: silence,
        streamIdleTimeout: silence,
        // Its log would go to standard output.
        logLevel: 'off',
    });
    const model = endpoint.model ?? '';
    const habits = { effort: model.startsWith('claude-haiku-4-5') ? null : 'medium', refused: new Set() };
    return async function complete(request) {
        const body = toBody(model, request, habits);
        try {
            const headers = { 'x-issuegate-purpose': request.purpose };
            const message = await client.messages.stream(body, { headers, signal: request.signal }).finalMessage();
            if (message.stop_reason === 'max_tokens')
                habits.effort &&= 'low';
            return toReply(message);
        }
        catch (thrown) {
            const error = toCallError(thrown);
            if (error.failure !== 'rejected')
                throw error;
            if (body.output_config?.effort && /effort/i.test(error.message))
                habits.effort = null;
            else if (body.output_config?.format && /schema|grammar|format/i.test(error.message))
                habits.refused.add(JSON.stringify(request.schema));
            else
                throw error;
            return complete(request);
        }
    };
}
function toBody(model, request, { effort, refused }) {
    const { system, messages, tools, schema } = request;
    const format = schema &&
        !refused.has(JSON.stringify(schema)) &&
        { type: 'json_schema', schema: (0,transform_json_schema/* transformJSONSchema */.W)(schema) };
    return {
        model,
        max_tokens: request.maxOutputTokens,
        ...(system && { system: [{ type: 'text', text: system, cache_control: CACHED }] }),
        messages: messages.map(toParam),
        ...((effort ?? format) && { output_config: { ...(effort && { effort }), ...(format && { format }) } }),
        ...(tools && {
            tools: tools.map(({ name, description, parameters }) => ({
                name,
                description,
                input_schema: { ...parameters, type: 'object' },
            })),
            ...(request.mustAnswer && { tool_choice: { type: 'none' } }),
        }),
        // Writing to the cache costs extra, which pays only if the conversation is likely to go on.
        ...((tools || messages.length > 1) && { cache_control: CACHED }),
    };
}
function toParam(message) {
    if (message.role === 'user')
        return { role: 'user', content: message.text };
    if (message.role === 'tool') {
        return {
            role: 'user',
            content: message.results.map(({ id, text }) => ({ type: 'tool_result', tool_use_id: id, content: text })),
        };
    }
    // Thinking blocks are signed, and must come back as they were.
    if (message.native)
        return { role: 'assistant', content: message.native };
    const calls = message.toolCalls.map(({ id, name, arguments: input }) => ({ type: 'tool_use', id, name, input }));
    return { role: 'assistant', content: message.text.trim() ? [{ type: 'text', text: message.text }, ...calls] : calls };
}
function toReply({ content, stop_reason: reason, usage }) {
    const tokens = {
        input: usage.input_tokens,
        output: usage.output_tokens,
        cacheRead: usage.cache_read_input_tokens ?? 0,
        cacheWrite: usage.cache_creation_input_tokens ?? 0,
    };
    // Such a reply is to be discarded and asked for again, as an empty one is.
    if (reason === 'schema_enforcement_failed')
        return { text: '', usage: tokens };
    return {
        text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
        toolCalls: content
            .filter((block) => block.type === 'tool_use')
            .map(({ id, name, input }) => ({ id, name, arguments: input })),
        stop: stopOf(reason),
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
    const { status, apiMessage, message, headers } = error;
    // An error in mid-stream has no status.
    if (status === undefined)
        return new call_error/* CallError */.RA('busy', apiMessage ?? message);
    return (0,call_error/* httpError */.p2)(status, apiMessage ?? message, headers?.get('retry-after'));
}


/***/ })

};
