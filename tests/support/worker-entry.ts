export { Relay } from "#worker/relay/relay.ts";
export { EchoSocket } from "#worker/socket/echo-socket.ts";

export default {};
