/** The coding agents that we know. `next` is what their user still has to do once we are registered. */
export const AGENTS = {
  claude: { showsMessages: true, next: 'Start Claude Code here, and approve the issuegate server when it asks.' },
  codex: {
    showsMessages: true,
    next: 'Start Codex here, trust the project, and trust the hook under /hooks. Until you do, codex exec skips the hook without a word.',
  },
  cursor: { showsMessages: false, next: "Switch the issuegate server on in Cursor's MCP settings." },
  gemini: { showsMessages: true, next: 'Start Gemini CLI here, and trust the folder.' },
  copilot: {
    showsMessages: false,
    next: "For Copilot's cloud agent, add the server in the repository's settings, and let the model's host through its firewall.",
  },
};

export type AgentName = keyof typeof AGENTS;
