/** The value, or the text itself if it is not JSON. */
export function parseOrKeep(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}
