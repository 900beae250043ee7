import { lookup } from 'node:dns';
import { BlockList, isIP, type LookupFunction } from 'node:net';

/** Where clouds hand out a machine's credentials. Private and loopback addresses are a team's own, and allowed. */
const refused = new BlockList();
refused.addSubnet('169.254.0.0', 16);
refused.addSubnet('fe80::', 10, 'ipv6');
// The IPv4 range through NAT64, then the metadata services that are not link-local: AWS, Google, Alibaba.
refused.addSubnet('64:ff9b::a9fe:0', 112, 'ipv6');
refused.addAddress('fd00:ec2::254', 'ipv6');
refused.addAddress('fd20:ce::254', 'ipv6');
refused.addAddress('100.100.100.200');

function refusalOfAddress(address: string): string | undefined {
  const family = isIP(address);
  const bare = address.replace(/%.*/, '');
  return family !== 0 && refused.check(bare, family === 4 ? 'ipv4' : 'ipv6')
    ? `${address} is a link-local or cloud metadata address, which Invigil does not call.`
    : undefined;
}

/** Why an address may not be called, as far as can be told without resolving its host. */
export function refusalOfUrl(url: string | URL): string | undefined {
  const { protocol, hostname } = new URL(url);
  if (protocol !== 'http:' && protocol !== 'https:') return 'Only http and https are called.';
  return refusalOfAddress(hostname.replace(/^\[|\]$/g, ''));
}

/** Checks the very addresses that the socket will use, so a name cannot change its answer in between. */
export function checkedLookup(resolve: LookupFunction = lookup): LookupFunction {
  return (hostname, options, done) =>
    resolve(hostname, options, (error, found, family) => {
      if (error) {
        done(error, found);
        return;
      }
      const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
      const refusal = addresses.map(refusalOfAddress).find(Boolean);
      done(refusal ? new Error(`${hostname}: ${refusal}`) : null, found, family);
    });
}
