// Declarations look similar in most languages, so one list of patterns serves all. If it misses one, the model has to
// search for it.

const MODIFIERS = String.raw`(?:(?:export|default|declare|async|pub(?:\([\w ]+\))?|public|private|protected|internal|static|final|abstract|sealed|unsafe|const|extern|override|open|data|suspend) )*`;
const KEYWORD = String.raw`(?:def|class|function\*?|func|fn|fun|struct|enum|trait|interface|impl(?:<[^>]*>)?|type|record|module|object)`;
const STATEMENT = String.raw`(?:if|else|elif|for|foreach|while|switch|catch|match|return|try|with|using|synchronized|new|await|throw|do|go|defer|func|function)\b`;
const MAX_LINE_LENGTH = 300;

const AT_ANY_DEPTH = [
  new RegExp(String.raw`^${MODIFIERS}${KEYWORD} (?:\([^()]*\) )?(?:self\.|\*)?([\w$]+)`),
  /^(?:(?:export|const|let|var|public|private|protected|static|readonly) )*(?:[\w$]+\.)*#?([\w$]+)(?:: [^=]+)? ?[=:] (?:async )?(?:function\b|(?:<[^()]*>)?\([^()]*\)(?:: [^=]+)? =>|[\w$]+ =>)/,
  /^(?:export )?const ([\w$]+) = (?:React\.)?(?:useCallback|memo|forwardRef)\b/,
  /^(test|it)(?:\.\w+)?\(/,
  new RegExp(
    String.raw`^(?!${STATEMENT})(?:[\w$<>[\],.?*&:]+ )*[*&]?(?:\w+::)?([\w$]+)\((?!.*\bfunc(?:tion)?\b).*\)[^=;()]*\{$`,
  ),
  // A method whose return type or type parameters the pattern above cannot take.
  new RegExp(String.raw`^(?!${STATEMENT})${MODIFIERS}(?:[gs]et )?[*#]?([\w$]+)(?:<[^()]*>)?\([^()]*\)(?:: .+)? \{$`),
  // The first line of a method whose parameters are wrapped.
  new RegExp(
    String.raw`^(?!${STATEMENT})(?:async|static|override|[A-Z][\w<>[\], ?]*|void|boolean|int|long) #?([a-z][\w$]*)(?:<[^()]*>)?\((?:[^();]*,)?$`,
  ),
  /^(?:public|private|protected) [^=(]*?(\w+)\([^;]*$/,
];
const AT_TOP_LEVEL = /^(?:export |pub )?(?:const |let |var |static )?([\w$]+)(?:: [^=]+)? = /;

/** The name that a line of code declares. Plain variables count only where the line is not indented. */
export function definedIn(line: string): string | null {
  if (line.length > MAX_LINE_LENGTH) return null;
  const code = line.trim();
  for (const pattern of /^\S/.test(line) ? [...AT_ANY_DEPTH, AT_TOP_LEVEL] : AT_ANY_DEPTH) {
    const name = pattern.exec(code)?.[1];
    if (name) return name;
  }
  return null;
}

/** Whether a line opens a class or a similar type, whose members other code can use. */
export function declaresType(line: string): boolean {
  return /\b(?:class|struct|enum|trait|interface|impl|record|module|object)\b|= \{$/.test(line);
}

export function isImport(line: string): boolean {
  return /^\s*(?:import\b|from \S+ import\b|(?:pub )?use \w|#include\b|using \w)|\brequire\(/.test(line);
}

/** Whether a function is called through its class or by the runtime, so that searching for its name finds no caller. */
export function isImplicit(name: string): boolean {
  return /^(?:__\w+__|constructor|new|init|initialize|main|test|it|toString|equals|hashCode|fmt|String)$/.test(name);
}

/** Keywords and built-ins, which no project defines. */
export const LANGUAGE_WORDS = new Set(
  `abs all and any append assert async await bool break catch class const continue def del dict elif else enumerate
  except export extend False false filter float for format from func function get getattr hasattr import int isinstance
  issubclass items join keys lambda len let list make map max min new nil None not null pop print push raise range repr
  require return self set setattr sorted split static str string sum super switch this throw True true try tuple type
  typeof values var void while with yield zip Array Boolean Err Error Exception Map Math Number Object Ok Promise Set Some
  String JSON`.split(/\s+/),
);
