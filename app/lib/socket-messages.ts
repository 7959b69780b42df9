export type ServerMessage = {
  type: "welcome" | "echo" | "error";
  message: string;
  data: unknown;
  timestamp: string;
};

export type ClientMessage = { action: "message"; content: unknown };
