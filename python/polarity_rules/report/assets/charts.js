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
      bars("Neither", "unknown_texts", "faint"),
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
    marker: { color: [colour("faint"), colour("faint"), colour("ink")] },
    texttemplate: "%{x:.1f}%",
    hoverinfo: "skip",
  };
  draw(element, [trace], {
    bargap: 0.4,
    xaxis: axis({ range: [0, 100], dtick: 25, ticksuffix: "%" }),
    yaxis: categories(),
  });
}

function trendChart(element, { grain, series }) {
  const menu = document.getElementById("trend-product");
  const day = "%-d %b %Y";
  const formats = { day, week: `Week of ${day}`, month: "%B %Y", quarter: "Q%q %Y", year: "%Y" };

  function redraw() {
    const { period, reviews, texts, stars } = series[menu?.selectedIndex ?? 0];
    const share = (name, y, line) => ({
      name,
      x: period,
      y,
      line,
      mode: "lines+markers",
      marker: { size: 5 },
      cliponaxis: false,
      visible: y.some((value) => value !== null),
      hovertemplate: "%{y:.0%}",
    });
    const counts = {
      name: "Reviews",
      type: "bar",
      x: period,
      y: reviews,
      yaxis: "y2",
      marker: { color: colour("faint") },
      hovertemplate: "%{y:,}",
    };
    draw(
      element,
      [
        share("Positive texts", texts, { color: colour("positive"), width: 3 }),
        share("Positive ratings", stars, { color: colour("muted"), width: 1.5, dash: "dot" }),
        counts,
      ],
      {
        hovermode: "x unified",
        hoversubplots: "axis",
        xaxis: axis({
          type: "date",
          anchor: "y2",
          showgrid: false,
          hoverformat: formats[grain],
          // Plotly would otherwise mark the hours, or the milliseconds, of a short span.
          ...(period.length < 8 && { tickvals: period, tickformat: formats[grain] }),
        }),
        yaxis: axis({ domain: [0.3, 1], range: [0, 1.02], dtick: 0.25, tickformat: ".0%" }),
        yaxis2: axis({ domain: [0, 0.2], nticks: 3, tickformat: ",~r" }),
      },
    );
  }

  menu?.addEventListener("change", redraw);
  redraw();
}

const charts = { stars: starsChart, accuracy: accuracyChart, trend: trendChart };
for (const [name, chart] of Object.entries(charts)) {
  const element = document.getElementById(`${name}-chart`);
  if (element) chart(element, JSON.parse(element.dataset.figures));
}
