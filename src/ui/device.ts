/** What the browser says of the machine. It is only a first guess, which the setup form lets a person overrule. */

/** The shorter side of a phone's screen is under this many CSS pixels, and a tablet's is over. */
const PHONE_PIXELS = 600;
const LITTLE_GIGABYTES = 2;

export function isSlowDevice(): boolean {
  const phone = matchMedia("(pointer: coarse)").matches && Math.min(screen.width, screen.height) < PHONE_PIXELS;
  const { hardwareConcurrency, deviceMemory }: Navigator & { deviceMemory?: number } = navigator;
  return phone || hardwareConcurrency === 1 || (deviceMemory !== undefined && deviceMemory <= LITTLE_GIGABYTES);
}
