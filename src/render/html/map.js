// Draws a fabric, and lights up a finding's parts and routes on it.

const MOST_WIRES = 1500, MOST_CALLOUTS = 6, LETTER_WIDTH = 7.2;

function curve(a, b) {
  const [upper, lower] = a.y <= b.y ? [a, b] : [b, a];
  const x1 = upper.x, x2 = lower.x, y2 = lower.y - lower.h / 2;
  if (upper.y === lower.y) return `M${x1} ${y2}Q${(x1 + x2) / 2} ${y2 - Math.min(130, 30 + Math.abs(x1 - x2) / 7)} ${x2} ${y2}`;
  const y1 = upper.y + upper.h / 2, bend = (y2 - y1) * 0.3;
  return `M${x1} ${y1}C${x1} ${y1 + bend} ${x2} ${y2 - bend} ${x2} ${y2}`;
}

// The leaf that a host is folded into, or the node itself.
const drawnAs = node => node.box ? node : node.switches[0];

// Where a host's tick is, under its leaf's named box.
function tickOf(port) {
  const {box, hostPorts} = port.node, pitch = Math.min(9, box.w / hostPorts.length);
  return {x: box.x + (hostPorts.indexOf(port) - (hostPorts.length - 1) / 2) * pitch, y: box.y + box.h / 2 + 12, w: pitch * 0.7, h: 8};
}

function cablePath(port) {
  const [near, far] = port.node.box ? [port, port.peer] : [port.peer, port];
  if (!near || !near.node.box) return '';
  const {box} = near.node;
  if (far && far.node.box) return far.node === near.node ? '' : curve(box, far.node.box);
  if (box.group) return '';
  if (near.node.hostPorts.includes(near)) return `M${tickOf(near).x} ${box.y + box.h / 2}v16`;
  return `M${box.x + box.w / 2 - 8} ${box.y - box.h / 2}l8 -18`;
}

const cablesPath = ports => [...new Set(ports.map(cablePath))].join('');
const rectangle = ({x, y, w, h}, attributes, grow = 0) =>
  svg('rect', {x: x - w / 2 - grow, y: y - h / 2 - grow, width: w + 2 * grow, height: h + 2 * grow, rx: h > 10 ? 3 + grow : 1, ...attributes});

function worstFinding(node) {
  const all = [node, ...node.hostPorts].map(part => part.finding).filter(Boolean);
  return all.sort((a, b) => a.index - b.index)[0];
}

// Names differ at their ends more than in the middle.
function shorten(text, most) {
  const letters = [...text], tail = Math.ceil((most - 1) / 2);
  return letters.length <= most ? text : [...letters.slice(0, most - 1 - tail), '\u2026', ...letters.slice(-tail)].join('');
}

function drawNode(node, named, choose) {
  const {box, hostPorts} = node, finding = worstFinding(node);
  const hosts = node.kind === 'switch' && hostPorts.length ? count(hostPorts.length, 'host') : '';
  const label = [node.name, hosts, finding && `${WORDS[finding.severity]}: ${finding.cause}`].filter(Boolean).join(', ');
  const letters = Math.floor((box.w - 4) / LETTER_WIDTH) - (finding ? 2 : 0);
  return svg('g', {class: `node ${markedAs(finding)} ${named && !node.isAccused ? 'bystander' : ''}`, role: 'button', tabindex: -1, 'aria-label': label, onclick: () => choose(node)},
    svg('title', {}, label),
    rectangle(box),
    (named || finding) && svg('text', {x: box.x, y: box.y},
      finding && svg('tspan', {class: 'sign'}, signOf(finding)), named && shorten(shortName(node), letters)),
    named && hosts && [
      hostPorts.map(port => rectangle({...tickOf(port), h: port.finding ? 14 : 8}, {class: `tick ${markedAs(port.finding)}`})),
      svg('text', {class: 'caption', x: box.x, y: box.y + box.h / 2 + 28}, hosts)]);
}

// Every pair of linked switches if they are few enough to see; else a band between groups, as wide as it has cables.
function drawWires(ports) {
  const between = ports.filter(port => port.peer && port.peer.node.box && port.peer.node.tier <= port.node.tier);
  const wires = new Set(between.map(cablePath));
  if (wires.size <= MOST_WIRES || !ports[0].node.box.group) return svg('path', {class: 'wires', d: [...wires].join('')});
  const bands = [];
  for (const [upper, own] of groupBy(between, port => port.node.box.group)) {
    for (const [lower, cables] of groupBy(own, port => port.peer.node.box.group)) {
      if (upper !== lower) bands.push({upper, lower, size: cables.length});
    }
  }
  const most = Math.max(...bands.map(band => band.size));
  const above = (group, other) => ({x: group.w > 2 * other.w ? other.x + other.w / 2 : group.x + group.w / 2, y: group.y + group.h / 2, h: group.h});
  return bands.map(({upper, lower, size}) => svg('path', {class: 'bundle', d: curve(above(upper, lower), above(lower, upper)),
    'stroke-width': Math.max(1.5, Math.min(upper.w * 0.6, lower.w * 0.6, 48 * size / most))}));
}

function drawGroup({x, y, w, h, nodes}) {
  const hosts = nodes.reduce((sum, node) => sum + (node.tier === 1 ? node.hostPorts.length : 0), 0);
  return [svg('rect', {class: 'group', x, y, width: w, height: h, rx: 6}),
    hosts > 0 && svg('text', {class: 'caption', x: x + w / 2, y: y + h + 12}, w > 64 ? count(hosts, 'host') : hosts)];
}

function drawCallout(node, text) {
  const {x, y, h} = node.box, label = shorten(text, 44), half = label.length * LETTER_WIDTH / 2 + 8;
  return svg('text', {class: 'callout', x: Math.max(half, Math.min(MAP_WIDTH - half, x)), y: y - h / 2 - 13}, label);
}

class FabricMap {
  constructor(fabric, onChoose) {
    const {named, rows, groups, height} = layOut(fabric);
    const nodes = rows.flatMap(row => row.nodes), ports = nodes.flatMap(node => node.ports);
    const faults = groupBy(ports.filter(port => port.finding), port => port.finding.severity);
    Object.assign(this, {named, rows, onChoose, under: svg('g'), over: svg('g')});
    for (const node of nodes) node.shape = drawNode(node, named, onChoose);
    this.element = svg('svg', {class: 'map', viewBox: `0 0 ${MAP_WIDTH} ${height || 0}`, role: 'group',
                               'aria-label': 'Switches by tier. Arrow keys move and Enter opens.', onkeydown: event => this.press(event)},
      rows.map(({name, y, nodes}) => [svg('text', {class: 'tier', x: MARGIN, y}, name),
        svg('text', {class: 'tier caption', x: MARGIN, y: y + 15}, numbers.format(nodes.length))]),
      groups.map(drawGroup), drawWires(ports),
      [...faults].map(([severity, faulty]) => svg('path', {class: `faults faulty ${severity}`, d: cablesPath(faulty)})),
      this.under, nodes.map(node => node.shape), this.over);
    this.element.style.minWidth = '900px';
    if (nodes.length) this.moveTo(nodes[0]);
  }

  // The map is one stop for the Tab key.
  moveTo(node) {
    if (this.current) this.current.shape.setAttribute('tabindex', -1);
    this.current = node;
    node.shape.setAttribute('tabindex', 0);
  }

  press(event) {
    const at = this.rows.findIndex(row => row.nodes.includes(this.current)), {nodes} = this.rows[at];
    const distance = node => Math.hypot(node.box.x - this.current.box.x, node.box.y - this.current.box.y);
    const nearest = row => row && row.nodes.reduce((a, b) => distance(a) <= distance(b) ? a : b);
    const moves = {
      ArrowLeft: () => nodes[nodes.indexOf(this.current) - 1], ArrowRight: () => nodes[nodes.indexOf(this.current) + 1],
      ArrowUp: () => nearest(this.rows[at - 1]), ArrowDown: () => nearest(this.rows[at + 1]),
      Home: () => nodes[0], End: () => nodes[nodes.length - 1],
    };
    if (event.key === 'Enter' || event.key === ' ') {
      this.onChoose(this.current);
    } else if (moves[event.key]) {
      this.moveTo(moves[event.key]() || this.current);
      this.current.shape.focus();
    } else {
      return;
    }
    event.preventDefault();
  }

  // `routes` and `cables` are ports, and `nodes` get a ring in the colour of `severity`.
  light({routes = [], cables = [], nodes = [], severity = ''}) {
    const ringed = [...groupBy(nodes.filter(drawnAs), drawnAs)];
    this.element.classList.toggle('focused', ringed.length > 0);
    replace(this.under, svg('path', {class: 'route', d: cablesPath(routes)}),
      svg('path', {class: `faulty culprit ${severity}`, d: cablesPath(cables)}));
    replace(this.over, ringed.map(([node]) => rectangle(node.box, {class: `halo ${severity}`}, this.named || ringed.length <= MOST_CALLOUTS ? 4 : 1)),
      !this.named && ringed.length <= MOST_CALLOUTS && ringed.map(([node]) => drawCallout(node, shortName(node))));
    if (ringed.length) this.moveTo(ringed[0][0]);
  }
}

