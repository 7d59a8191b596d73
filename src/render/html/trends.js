// A small chart for each counter that has a history.

const CHART_WIDTH = 280, CHART_HEIGHT = 60;

function drawTrend([node, guid, port, counter, points]) {
  const [start] = points[0], [end, grown] = points[points.length - 1];
  const line = points.map(([time, value]) =>
    `${CHART_WIDTH * (time - start) / (end - start || 1)},${CHART_HEIGHT - 2 - (CHART_HEIGHT - 4) * value / (grown || 1)}`).join(' ');
  const summary = `${names.counters[counter]} ${grown ? `rose by ${numbers.format(grown)}` : 'did not rise'}`;
  return html('figure', {class: 'card padded'},
    html('figcaption', {}, html('h3', {}, `${shortName({name: node || guid})} port ${port}`), summary),
    svg('svg', {viewBox: `0 0 ${CHART_WIDTH} ${CHART_HEIGHT}`, role: 'img', 'aria-label': summary},
      svg('polygon', {points: `0,${CHART_HEIGHT} ${line} ${CHART_WIDTH},${CHART_HEIGHT}`}), svg('polyline', {points: line})),
    html('div', {class: 'bar'}, soft(moment(start).replace(' UTC', '')), soft(moment(end))));
}

const trendsSection = () =>
  data.trends.length > 0 && section('trends', 'Counter trends', [], html('div', {class: 'trends'}, data.trends.map(drawTrend)));

