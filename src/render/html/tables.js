// Searchable, sortable tables. Only the rows on show are in the document.

const FIRST_ROWS = 50, MORE_ROWS = 500;

// A row is {cells, finding, node, hidden}: `node` links the second cell to the map, and `hidden` is searched too.
function tableSection(id, title, columns, makeRows) {
  const body = html('tbody'), status = html('span', {class: 'soft', role: 'status'});
  const search = html('input', {type: 'search', placeholder: 'Search', 'aria-label': `Search ${title}`, oninput: () => show(FIRST_ROWS)});
  const more = html('button', {class: 'more', onclick: () => show(body.rows.length + MORE_ROWS)}, 'Show more');
  const headings = columns.map((name, i) => html('th', {scope: 'col'}, linkButton(name, () => sort(i))));
  const rank = row => row.finding ? row.finding.index : findings.length;
  const rows = makeRows().sort((a, b) => rank(a) - rank(b));
  if (!rows.length) return null;
  const isUsed = columns.map((_, i) => rows.some(row => row.cells[i] !== ''));
  const textOf = row => row.text || (row.text = `${row.cells.join(' ')} ${row.hidden || ''}`.toLowerCase());

  function show(most) {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const found = words.length ? rows.filter(row => words.every(word => textOf(row).includes(word))) : rows;
    replace(body, found.slice(0, most).map(({cells, finding, node}) => html('tr', {class: markedAs(finding)},
      cells.map((cell, i) => isUsed[i] && html('td', {}, node && i === 1 ? linkButton(cell, () => showNode(node)) : cell)))));
    status.textContent = words.length ? `${numbers.format(found.length)} of ${count(rows.length, 'row')}` : count(rows.length, 'row');
    more.hidden = found.length <= most;
  }

  function sort(column) {
    const sign = headings[column].getAttribute('aria-sort') === 'ascending' ? -1 : 1;
    for (const heading of headings) heading.removeAttribute('aria-sort');
    headings[column].setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
    rows.sort((a, b) => sign * naturally(a.cells[column], b.cells[column]));
    show(FIRST_ROWS);
  }

  show(FIRST_ROWS);
  return section(id, title, [status, search],
    html('div', {class: 'card scroll', tabindex: 0, role: 'region', 'aria-label': `${title} table`},
      html('table', {}, html('thead', {}, html('tr', {}, headings.filter((_, i) => isUsed[i]))), body)), more);
}

const findingCell = finding => finding ? signOf(finding) + finding.cause : '';
const nodesByName = fabrics.flatMap(fabric => fabric.nodes).filter(node => node.kind !== 'aggregator')
  .sort((a, b) => naturally(a.name, b.name));

const portsTable = () => tableSection('ports', 'Ports', ['Finding', 'Node', 'Port', 'LID', 'State', 'Rate', 'Far end', 'Errors'], () =>
  nodesByName.flatMap(node => node.ports.filter(port => port.peer || port.state || port.errors || port.finding).map(port => ({
    node, finding: port.finding, hidden: `${node.guid} ${node.name} ${port.cable || ''}`,
    cells: [findingCell(port.finding), shortName(node), port.number, port.lid || '', stateOf(port), rateOf(port),
            port.peer ? portName(port.peer) : '', errorsOf(port)],
  }))));

const distinct = values => [...new Set(values)].filter(Boolean).join(', ');

const hostsTable = () => tableSection('hosts', 'Hosts', ['Finding', 'Host', 'Ports', 'Rate', 'Firmware', 'Switches'], () =>
  [...groupBy(nodesByName.filter(node => node.kind !== 'switch'), node => hostName(node) || node)].map(([name, nodes]) => {
    const ports = nodes.flatMap(node => node.ports).filter(port => port.peer);
    const worst = [...nodes, ...ports].filter(part => part.finding).sort((a, b) => a.finding.index - b.finding.index)[0];
    const finding = worst && worst.finding, node = worst ? worst.node || worst : nodes[0];
    return {node, finding, hidden: nodes.map(({name, guid}) => `${name} ${guid}`).join(' '),
      cells: [findingCell(finding), name.name || name, ports.length, distinct(ports.map(rateOf)),
              distinct(nodes.map(each => each.firmware)), distinct(ports.map(port => shortName(port.peer.node)))]};
  }));

const systemsTable = () => tableSection('systems', 'Systems', ['Host', 'Devices', 'Kernel', 'OS', 'OFED', 'Locked memory (KiB)'], () =>
  data.hosts.filter(([, ...facts]) => facts.some(fact => fact.length))
    .map(([name, devices, ...facts]) => ({cells: [name, devices.join(', '), ...facts]})));

const reportTables = () => report.tables.map(({name, columns, rows}, index) =>
  tableSection(`table-${index + 1}`, name.replace(/^./, letter => letter.toUpperCase()), columns, () => rows.map(cells => ({cells}))));

