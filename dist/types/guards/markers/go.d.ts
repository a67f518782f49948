import type { Marker } from './marker.js';
export declare const GO: Marker[];
