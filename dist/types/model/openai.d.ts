import { type Endpoint } from './endpoint.js';
import type { Model } from './model.js';
/** A model behind the chat completions API. */
export declare function openAiModel(endpoint: Endpoint, silence: number): Model;
