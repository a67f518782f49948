const MAX_DEPTH = 5;
const MAX_LINES = 200;
const MAX_VALUE = 2000;

/** The shell lines that `make target` runs, those of its prerequisites first. Unknown variables stay as they are. */
export function recipeLines(makefile: string, target: string): string[] {
  const values = new Map([['MAKE', 'make']]);
  const rules = new Map<string, { needs: string[]; lines: string[] }>();
  const exported: string[] = [];
  let recipe: string[] = [];
  for (const line of makefile.replace(/\\\r?\n\s*/g, ' ').split(/\r?\n/)) {
    const [, exports, name, value = ''] = /^(export +)?([\w.-]+) *[:?]{0,2}= *(.*)/.exec(line) ?? [];
    const [, targets, needs = ''] = /^([\w./ -]+):(?!=)([^#;]*)/.exec(line) ?? [];
    if (line.startsWith('\t')) recipe.push(line.replace(/^[\s@+-]+/, ''));
    else if (name) {
      values.set(name, value.trim());
      if (exports) exported.push(`export ${name}="$(${name})"`);
    } else if (targets) {
      recipe = [];
      for (const each of targets.trim().split(/ +/))
        rules.set(each, { needs: needs.trim().split(/\s+/), lines: recipe });
    }
  }
  const seen = new Set<string>();
  const linesOf = (name: string): string[] => {
    const rule = seen.has(name) || seen.size > MAX_LINES ? undefined : rules.get(name);
    seen.add(name);
    return rule ? [...rule.needs.flatMap(linesOf), ...rule.lines] : [];
  };
  const expand = (line: string) => {
    let text = line;
    for (let depth = 0; depth < MAX_DEPTH && text.length < MAX_VALUE; depth++)
      text = text.replace(/(?<!\$)\$[({]([\w.-]+)[)}]/g, (whole, name: string) => values.get(name) ?? whole);
    return text.replaceAll('$$', () => '$');
  };
  const lines = linesOf(target || ([...rules.keys()].find((name) => !name.startsWith('.')) ?? ''));
  return lines.length > 0 ? [...exported, ...lines].slice(0, MAX_LINES).map(expand) : [];
}
