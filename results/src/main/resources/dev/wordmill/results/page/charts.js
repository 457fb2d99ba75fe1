// Draws each Chart record of the page with ECharts.
// A series has one colour on every chart of a page, and a combiner mode the same on every page.
const MODES = {
  "none": "#b8434e", "hadoop": "#e08a1e", "in-mapper": "#8fc1e8", "in-mapper + cache": "#3d8fd1",
  "in-mapper + cache + direct": "#14467a", "in-mapper + direct": "#6f6fd0", "baseline": "#8b96a1", "deadline": "#1d2530",
};
const OTHERS = ["#3a9a5b", "#7b5fb0", "#2aa3ad", "#a6761d", "#d66fb0", "#4d5560", "#9db32e"];
const colours = new Map(Object.entries(MODES));
function colour(name) {
  if (!colours.has(name)) {
    const turn = colours.size - Object.keys(MODES).length;
    colours.set(name, OTHERS[turn] ?? `hsl(${(turn * 137.5) % 360}, 55%, ${35 + 12 * (turn % 3)}%)`);
  }
  return colours.get(name);
}
const unique = (values) => [...new Set(values)];
const hasInterval = (point) => Number(point.y.low) < Number(point.y.high);
const figure = (value) => Number(Number(value).toPrecision(3)).toLocaleString("en");

// A series of lines, each from ends(api)[0] to ends(api)[1].
function errorBars(name, data, encode, ends) {
  return {
    name, data, encode, type: "custom", z: 5, clip: true, silent: true,
    renderItem(_, api) {
      const [[x1, y1], [x2, y2]] = ends(api);
      return { type: "line", shape: { x1, y1, x2, y2 }, style: { stroke: "#1d2530", lineWidth: 1.2 } };
    },
  };
}

function bars(chart, names, width) {
  const labels = unique(chart.points.map((point) => point.label));
  // Where no label has two bars, all series share one lane.
  const oneLane = chart.kind === "STACKED" || labels.length === chart.points.length;
  const lanes = oneLane ? 1 : names.length;
  const series = names.flatMap((name, lane) => {
    const points = chart.points.filter((point) => point.series === name);
    const row = (point) => labels.indexOf(point.label);
    const bar = {
      name, type: "bar", stack: oneLane ? "all" : undefined, barGap: 0, barCategoryGap: "30%",
      data: points.map((point) => [point.y.value, row(point)]),
      label: { show: chart.kind === "BARS", position: "insideLeft", distance: 3, fontSize: 10, formatter: (bar) => figure(bar.value[0]) },
    };
    const intervals = points.filter(hasInterval).map((point) => [point.y.low, point.y.high, row(point)]);
    const ends = (api) => [0, 1].map((end) => {
      const [x, y] = api.coord([api.value(end), api.value(2)]);
      return [x, y + (oneLane ? 0 : ((lane + 0.5) / lanes - 0.5) * 0.7 * api.size([0, 1])[1])];
    });
    return chart.kind === "STACKED" ? [bar] : [bar, errorBars(name, intervals, { x: [0, 1], y: 2 }, ends)];
  });
  const labelWidth = Math.min(290, width * 0.42);
  return {
    height: 90 + labels.length * Math.max(width < 600 ? 40 : 26, 17 * lanes + 8),
    series,
    grid: { left: labelWidth + 12, right: 20, top: 36, bottom: 48 },
    xAxis: { name: chart.yLabel, nameLocation: "middle", nameGap: 28, splitNumber: width < 600 ? 2 : 5 },
    yAxis: { type: "category", data: labels, inverse: true, axisLabel: { width: labelWidth, overflow: "break", interval: 0 } },
  };
}

function plot(chart, names) {
  const series = names.flatMap((name) => {
    const points = chart.points.filter((point) => point.series === name).sort((a, b) => a.x - b.x);
    const marks = {
      name, type: chart.kind === "SCATTER" ? "scatter" : "line", symbolSize: name === "deadline" ? 0 : 8, z: 6,
      lineStyle: { type: name === "deadline" ? "dashed" : "solid" },
      data: points.map((point, i) => ({
        value: [point.x, point.y.value],
        ...(chart.kind === "CURVES" && point.label ? { symbol: "diamond", symbolSize: 18, itemStyle: { borderColor: "#1d2530" } } : {}),
        // Neighbours take turns at two heights, so that their labels do not collide.
        label: { show: point.label !== "", ...(chart.kind === "CURVES" ? { position: "right" } : { position: "top", distance: 5 + 14 * (i % 2) }), color: "#1d2530", backgroundColor: "#fffc", formatter: () => point.label },
      })),
    };
    const intervals = points.filter(hasInterval).map((point) => [point.x, point.y.low, point.y.high]);
    const ends = (api) => [1, 2].map((end) => api.coord([api.value(0), api.value(end)]));
    return [marks, errorBars(name, intervals, { x: 0, y: [1, 2] }, ends)];
  });
  return {
    height: 400,
    series,
    grid: { left: 64, right: 44, top: 48, bottom: 48 },
    xAxis: {
      ...(chart.xNames.length ? { type: "category", data: chart.xNames } : { type: chart.logarithmic ? "log" : "value" }),
      name: chart.xLabel, nameLocation: "middle", nameGap: 28, axisLabel: { hideOverlap: true },
    },
    yAxis: { type: chart.kind === "CURVES" ? "log" : "value", name: chart.yLabel, nameLocation: "middle", nameGap: 50 },
  };
}

function spans(chart, names) {
  const rows = unique(chart.points.map((point) => point.x));
  const series = names.map((name) => ({
    name, type: "custom", encode: { x: [0, 1], y: 2 },
    data: chart.points.filter((point) => point.series === name).map((point) => [point.y.low, point.y.high, point.x]),
    renderItem(_, api) {
      const [[left, y], [right]] = [0, 1].map((end) => api.coord([api.value(end), api.value(2)]));
      const height = 0.8 * api.size([0, 1])[1];
      return { type: "rect", shape: { x: left, y: y - height / 2, width: right - left, height }, style: { fill: colour(name) } };
    },
  }));
  return {
    height: 90 + Math.min(420, 20 * rows.length),
    series,
    grid: { left: 32, right: 20, top: 36, bottom: 48 },
    xAxis: { name: chart.yLabel, nameLocation: "middle", nameGap: 28, min: 0, axisLabel: { hideOverlap: true } },
    yAxis: { type: "category", data: rows, inverse: true, name: chart.xLabel, nameLocation: "middle", axisLabel: { show: false }, axisTick: { show: false } },
  };
}

function draw() {
  const charts = JSON.parse(document.body.dataset.charts);
  document.querySelectorAll(".chart").forEach((box, i) => {
    const chart = charts[i];
    const names = unique(chart.points.map((point) => point.series));
    const { height, ...option } = ({ BARS: bars, STACKED: bars, SPANS: spans }[chart.kind] ?? plot)(chart, names, box.clientWidth);
    echarts.dispose(box);
    // The legend wraps, so the chart starts below as many lines as it takes.
    const legendLines = Math.ceil(names.reduce((sum, name) => sum + 7 * name.length + 45, 0) / (0.8 * (box.clientWidth - 30)));
    option.grid.top += 24 * (legendLines - 1);
    box.style.height = height + 24 * (legendLines - 1) + "px";
    echarts.init(box, null, { renderer: "svg" }).setOption({
      ...option, color: names.map(colour), animation: false, backgroundColor: "#fff",
      legend: { show: names.length > 1 || ["LINES", "CURVES"].includes(chart.kind), data: names, right: 30, left: 0 },
      tooltip: { renderMode: "richText", confine: true, valueFormatter: figure },
      toolbox: { feature: { saveAsImage: { name: "chart" } } },
    });
  });
}

draw();
addEventListener("resize", draw);
