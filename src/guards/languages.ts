const EXTENSIONS = {
  js: 'js jsx mjs cjs ts tsx mts cts vue svelte astro',
  python: 'py pyi',
  go: 'go',
  rust: 'rs',
  jvm: 'java kt kts scala groovy',
  csharp: 'cs',
  ruby: 'rb rake',
  php: 'php',
  c: 'c h cc cpp cxx hh hpp hxx',
  shell: 'sh bash bats',
};

export type Language = keyof typeof EXTENSIONS;

const BY_EXTENSION = new Map(
  Object.entries(EXTENSIONS).flatMap(([language, list]) =>
    list.split(' ').map((extension) => [extension, language as Language] as const),
  ),
);

export function languageOf(path: string): Language | null {
  return BY_EXTENSION.get(path.slice(path.lastIndexOf('.') + 1).toLowerCase()) ?? null;
}

export function isProse(path: string): boolean {
  return /\.(?:mdx?|markdown|rst|adoc)$|(?:^|\/)(?:readme|changelog|changes|news)(?:\.txt)?$/i.test(path);
}

/** One pattern from a list of alternatives, which is easier to read and extend than one long literal. */
export function anyOf(...alternatives: RegExp[]): RegExp {
  return new RegExp(alternatives.map(({ source }) => source).join('|'), alternatives[0]?.flags);
}
