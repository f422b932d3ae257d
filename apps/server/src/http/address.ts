import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { expandIPv6 } from 'hono/utils/ipaddr';

/** Whom a request is rationed as. Each trusted proxy adds one address on the right. Whatever is further left, the client may have made up. */
export function addressOf(request: IncomingMessage, trustedProxies: number): string {
  const forwarded =
    trustedProxies > 0
      ? request.headers['x-forwarded-for']?.toString().split(',').at(-trustedProxies)
      : undefined;
  const address = forwarded?.trim() ?? request.socket.remoteAddress ?? '';
  // One connection to IPv6 has a whole /64 to choose from. An IPv4 address may be written as IPv6 too.
  return isIPv6(address) && !address.includes('.')
    ? expandIPv6(address).split(':').slice(0, 4).join(':')
    : address;
}
