// Draw the charts. Plotly reads tags in its labels, so it is given no text from the reviews.
"use strict";

const theme = getComputedStyle(document.body);
const colour = (name) => theme.getPropertyValue(`--${name}`).trim();
const axis = (options) => ({
  fixedrange: true,
  automargin: true,
  zeroline: false,
  gridcolor: colour("line"),
  ...options,
});
const categories = () =>
  axis({ type: "category", autorange: "reversed", showgrid: false, ticklabelstandoff: 8 });

function draw(element, traces, layout) {
  Plotly.react(
    element,
    traces,
    {
      font: { family: theme.fontFamily, size: 13, color: colour("ink") },
      margin: { l: 8, r: 16, t: 8, b: 8 },
      legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom", traceorder: "normal" },
      ...layout,
    },
    { displayModeBar: false, responsive: true },
  );
}

function starsChart(element, rows) {
  const bars = (name, column, fill) => ({
    name,
    type: "bar",
    orientation: "h",
    x: rows.map((row) => row[column]),
    y: rows.map((row) => (row.stars === null ? "Unrated" : `${row.stars}★`)),
    marker: { color: colour(fill) },
    hovertemplate: "%{y}: %{x:,} reviews",
  });
  draw(
    element,
    [
      bars("Positive text", "positive_texts", "positive"),
      bars("Negative text", "negative_texts", "negative"),
      bars("Neutral", "neutral_texts", "faint"),
      bars("No known word", "unknown_texts", "line"),
    ],
    { barmode: "stack", xaxis: axis({ tickformat: ",~r" }), yaxis: categories() },
  );
}

function accuracyChart(element, bars) {
  const trace = {
    type: "bar",
    orientation: "h",
    x: bars.map(([, value]) => value),
    y: bars.map(([name]) => name),
    marker: { color: bars.map((_, place) => colour(place < bars.length - 1 ? "faint" : "ink")) },
    texttemplate: "%{x:.1f}%",
    hoverinfo: "skip",
  };
  draw(element, [trace], {
    bargap: 0.4,
    xaxis: axis({ range: [0, 100], dtick: 25, ticksuffix: "%" }),
    yaxis: categories(),
  });
}

function trendChart(element, { grain, period, reviews, negative_share, stars }) {
  const day = "%-d %b %Y";
  const formats = { day, week: `Week of ${day}`, month: "%B %Y", quarter: "Q%q %Y", year: "%Y" };
  const isRated = stars.some((value) => value !== null);
  const line = (name, y, yaxis, shade, format) => ({
    name,
    x: period,
    y,
    yaxis,
    line: { color: colour(shade), width: 2.5 },
    mode: "lines+markers",
    marker: { size: 5 },
    cliponaxis: false,
    hovertemplate: `%{y:${format}}`,
  });
  const counts = {
    name: "Reviews",
    type: "bar",
    x: period,
    y: reviews,
    marker: { color: colour("faint") },
    hovertemplate: "%{y:,}",
  };
  const lines = [line("Negative texts", negative_share, "y2", "negative", ".0%")];
  if (isRated) lines.unshift(line("Average stars", stars, "y3", "ink", ".2f"));
  draw(element, [...lines, counts], {
    hovermode: "x unified",
    hoversubplots: "axis",
    xaxis: axis({
      type: "date",
      showgrid: false,
      hoverformat: formats[grain],
      // Plotly would otherwise mark the hours, or the milliseconds, of a short span.
      ...(period.length < 8 && { tickvals: period, tickformat: formats[grain] }),
    }),
    yaxis: axis({ domain: [0, 0.16], nticks: 3, tickformat: ",~r" }),
    yaxis2: axis({ domain: [0.24, isRated ? 0.56 : 1], rangemode: "tozero", nticks: 4, tickformat: ".0%" }),
    yaxis3: axis({ domain: [0.64, 1], range: [1, 5.05], dtick: 1, ticksuffix: "★" }),
  });
}

function drawCharts(part) {
  const charts = { stars: starsChart, accuracy: accuracyChart, trend: trendChart };
  for (const [name, chart] of Object.entries(charts)) {
    const element = part.querySelector(`#${name}-chart`);
    if (element) chart(element, JSON.parse(element.dataset.figures));
  }
}
