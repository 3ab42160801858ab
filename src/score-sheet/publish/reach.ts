const PRIVATE = [
  /^[^.[]*$|\.(localhost|local|lan|home|internal|home\.arpa)$/,
  /^(0|10|127)(\.\d+){3}$/,
  /^(192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/,
  /^\[(::1?\]|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/,
];

/** Whether a host, as a URL spells it, is known only on this device or its own network. */
export const isPrivate = (hostname: string): boolean =>
  PRIVATE.some((pattern) => pattern.test(hostname));
