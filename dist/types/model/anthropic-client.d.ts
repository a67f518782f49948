import type { AnthropicOptions } from './anthropic.js';
import type { Endpoint } from './endpoint.js';
import type { Model } from './model.js';
export declare function anthropicClient(endpoint: Endpoint, options: AnthropicOptions): Model['complete'];
