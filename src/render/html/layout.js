// Places the switches in tiers. A small fabric gets named boxes; a large one gets cells, grouped by pod.

const MAP_WIDTH = 1196, MARGIN = 16, TIER_LABEL = 78, GROUP_GAP = 10, GROUP_PAD = 5;
const CELL = 18, NARROWEST_BOX = 62, WIDEST_BOX = 150, BOX_HEIGHT = 30, HOSTS_HEIGHT = 40, MOST_PODS = 36;

// The switches of the two lowest tiers that reach each other without going higher.
function findPods(switches) {
  const pods = [], seen = new Set();
  for (const start of switches) {
    if (start.tier > 2 || seen.has(start)) continue;
    const pod = [start];
    seen.add(start);
    for (const node of pod) {
      for (const next of node.switches) {
        if (next.tier <= 2 && !seen.has(next)) {
          seen.add(next);
          pod.push(next);
        }
      }
    }
    pods.push(pod);
  }
  return pods;
}

function tierName(tier, top) {
  if (tier < 2) return top > 1 ? 'Leaf' : tier ? 'Switch' : 'Adapter';
  return ['Spine', 'Core'][tier - 2] || `Tier ${tier}`;
}

// Gives each pod the columns of cells that let all of them share the width with the fewest rows.
function shareColumns(pods, width) {
  const sizes = pods.map(pod => Math.max(...[...groupBy(pod, node => node.tier).values()].map(nodes => nodes.length)));
  const room = Math.floor((width - pods.length * (2 * GROUP_PAD + GROUP_GAP) + GROUP_GAP) / CELL);
  for (let rows = 1; ; rows++) {
    const columns = sizes.map(size => Math.ceil(size / rows));
    if (columns.reduce((a, b) => a + b) <= Math.max(room, pods.length)) return columns;
  }
}

function placeCells(nodes, left, top, width) {
  const columns = Math.min(nodes.length, Math.max(1, Math.floor((width - 2 * GROUP_PAD + 0.5) / CELL)));
  const pitch = (width - 2 * GROUP_PAD) / columns;
  const group = {x: left, y: top, w: width, h: Math.ceil(nodes.length / columns) * CELL + 2 * GROUP_PAD, nodes};
  nodes.forEach((node, i) => {
    node.box = {x: left + GROUP_PAD + (i % columns + 0.5) * pitch, w: Math.min(pitch - 4, 40), h: CELL - 4, group,
                y: top + GROUP_PAD + (Math.floor(i / columns) + 0.5) * CELL};
  });
  return group;
}

function placeGroups(nodes, pods, top, width) {
  if (nodes[0].tier > 2 || !pods.length) return [placeCells(nodes, TIER_LABEL, top, width)];
  const columns = shareColumns(pods, width), total = columns.reduce((a, b) => a + b);
  const pitch = (width - pods.length * (2 * GROUP_PAD + GROUP_GAP) + GROUP_GAP) / total;
  let left = TIER_LABEL;
  return pods.flatMap((pod, i) => {
    const inPod = new Set(pod), members = nodes.filter(node => inPod.has(node));
    const x = left, w = columns[i] * pitch + 2 * GROUP_PAD;
    left += w + GROUP_GAP;
    return members.length ? placeCells(members, x, top, w) : [];
  });
}

function placeBoxes(nodes, top, width) {
  const pitch = width / nodes.length;
  nodes.forEach((node, i) => {
    node.box = {x: TIER_LABEL + (i + 0.5) * pitch, y: top + BOX_HEIGHT / 2, w: Math.min(pitch - 8, WIDEST_BOX), h: BOX_HEIGHT};
  });
}

// Sets `box` on each node that is drawn. Adapters are drawn only where no switch can hold them.
function layOut(fabric) {
  const shown = fabric.nodes.filter(node => node.kind === 'switch' || (node.kind !== 'aggregator' && !node.switches.length))
    .sort((a, b) => naturally(shortName(a), shortName(b)));
  let pods = findPods(shown);
  if (pods.length > MOST_PODS) pods = [];
  const podOf = new Map(pods.flatMap((pod, i) => pod.map(node => [node, i])));
  const tiers = [...groupBy(shown, node => node.tier)].sort((a, b) => b[0] - a[0]);
  const width = MAP_WIDTH - TIER_LABEL - MARGIN;
  const named = tiers.every(([, nodes]) => nodes.length * NARROWEST_BOX <= width);
  const layout = {named, rows: [], groups: []};
  const isMeshed = tiers.length && tiers[0][1].some(node => node.switches.some(next => next.tier === node.tier));
  let top = MARGIN + (isMeshed ? 60 : 8);

  for (const [tier, nodes] of tiers) {
    let height = BOX_HEIGHT;
    nodes.sort((a, b) => (podOf.get(a) || 0) - (podOf.get(b) || 0));
    if (named) {
      placeBoxes(nodes, top, width);
    } else {
      const groups = placeGroups(nodes, pods, top, width);
      layout.groups.push(...groups);
      height = Math.max(...groups.map(group => group.h));
    }
    layout.rows.push({name: tierName(tier, tiers[0][0]), y: top + BOX_HEIGHT / 2 - 6, nodes});
    layout.height = top + height + HOSTS_HEIGHT + 8;
    top += height + (tiers.length > 2 ? 84 : 110);
  }
  return layout;
}

