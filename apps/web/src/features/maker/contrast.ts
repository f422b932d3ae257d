// Contrast as WCAG 2 defines it, for colours written as a colour field gives them.

const WEIGHTS = [0.2126, 0.7152, 0.0722];

function luminanceOf(colour: string): number {
  const channels = WEIGHTS.map((weight, place) => {
    const level = Number.parseInt(colour.slice(1 + place * 2, 3 + place * 2), 16) / 255;
    return weight * (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
  });
  return channels.reduce((sum, channel) => sum + channel);
}

/** From 1, for two colours alike, to 21. */
export function contrastOf(one: string, other: string): number {
  const levels = [luminanceOf(one) + 0.05, luminanceOf(other) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

/** Whether black stands out from a colour more than white does. */
export function isLight(colour: string): boolean {
  return luminanceOf(colour) > 0.179;
}
