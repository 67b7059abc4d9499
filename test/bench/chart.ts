const ROW = 44;
const LABEL_WIDTH = 220;
const BAR_WIDTH = 380;

/** Pairs of bars, each pair on its own scale, as SVG. */
export function makeChart(rows: { figure: string; ours: number; peer: number }[]) {
  const bar = (y: number, share: number, colour: string, label: string) => {
    const width = Math.max(2, Math.round(BAR_WIDTH * share));
    return `<rect x="${LABEL_WIDTH}" y="${y}" width="${width}" height="14" rx="2" fill="${colour}"/><text x="${LABEL_WIDTH + width + 6}" y="${y + 12}">${label}</text>`;
  };
  const groups = rows.map(({ figure, ours, peer }, index) => {
    const y = 44 + index * ROW;
    const longest = Math.max(ours, peer);
    return [
      `<text x="16" y="${y + 20}">${figure}</text>`,
      bar(y, ours / longest, '#0f766e', `${ours} hanoi-race`),
      bar(y + 16, peer / longest, '#b6bcc4', `${peer} Colyseus`),
    ].join('');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 ${50 + rows.length * ROW}" font-family="sans-serif" font-size="13" fill="#222">`,
    '<rect width="100%" height="100%" fill="#fff"/><text x="16" y="26" font-weight="bold">Shorter is better</text>',
    ...groups,
    '</svg>\n',
  ].join('\n');
}
