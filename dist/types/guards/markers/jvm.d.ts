import type { Marker } from './marker.js';
export declare const JVM: Marker[];
