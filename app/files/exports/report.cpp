#include "app/files/exports/report.h"

#include <fmt/format.h>

#include <map>

#include "app/files/exports/picture.h"
#include "app/files/exports/search_each.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/text/wording.h"
#include "solver/fault.h"
#include "solver/prover.h"
#include "solver/summary.h"
#include "solver/wording.h"

namespace tileproof::files {
namespace {

constexpr double kUsualSeconds = 5;

/// A report, or why the level has none.
using Outcome = Result<solver::Report>;

constexpr std::string_view kStyle = R"(
:root { color-scheme: light dark; --page: #f7f2e9; --card: #fff; --line: #dcd1bf; --ink: #352b21; --faint: #75685a }
@media (prefers-color-scheme: dark) {
  :root { --page: #2b2723; --card: #38332d; --line: #524a40; --ink: #f1e9dc; --faint: #b8ab9a }
}
body { max-width: 1000px; margin: 0 auto; padding: 8px 20px 40px; background: var(--page); color: var(--ink);
  font: 16px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
article { display: flex; flex-wrap: wrap; margin: 16px 0; border: 1px solid var(--line); border-radius: 8px;
  background: var(--card); overflow: hidden; break-inside: avoid }
figure { display: flex; flex: 1 1 380px; align-items: center; justify-content: center; margin: 0; background: #26323a }
img { max-width: 100%; max-height: 520px }
article > div { flex: 1 1 380px; padding: 4px 20px 12px }
h3 { margin: 12px 0 0 }
p { margin: 8px 0 }
small, th { color: var(--faint) }
th { padding-right: 14px; font-weight: normal; text-align: left; vertical-align: top; white-space: nowrap }
summary { margin-top: 8px; cursor: pointer; color: var(--faint) }
.verdict { padding: 2px 8px; border-radius: 4px; background: #56697f; color: #fff; font-weight: bold;
  text-decoration: none; white-space: nowrap }
nav { display: flex; flex-wrap: wrap; gap: 4px; margin: 12px 0 }
.unique { background: #23804a }
.multiple { background: #a86200 }
.unsolvable, .error { background: #c03329 }
)";

std::string escaped(const QString& text) {
    return text.toHtmlEscaped().toStdString();
}

std::string escaped(std::string_view text) {
    return escaped(QString::fromUtf8(text));
}

Outcome judge(const Level& level, const solver::Budget& budget) {
    if (auto objection = objectToPlaying(level)) return failure(std::move(*objection));
    auto report = solver::catchFault([&] { return solver::check(level, {std::nullopt, budget, true}); });
    if (!report) return failure(std::move(report.error().message));
    return std::move(*report);
}

std::vector<Outcome> judgeAll(std::span<const Level> levels, const WriteOptions& options) {
    std::vector<Outcome> outcomes(levels.size());
    searchEach(levels.size(), options, kUsualSeconds, [&](std::size_t index, const solver::Budget& budget) {
        outcomes[index] = judge(levels[index], budget);
    });
    return outcomes;
}

std::string_view verdictOf(const Outcome& outcome) {
    return outcome ? nameOf(outcome->verdict) : "error";
}

std::string badge(std::string_view verdict, std::string_view text) {
    return fmt::format(R"(<span class="verdict {}">{}</span>)", verdict, text);
}

/// Moves and hints are folded away, so that the page can be shown to a player.
std::string tablesOf(const Level& level, const solver::Report& report) {
    std::vector<solver::Particular> particulars = solver::particularsOf(level, report);
    if (!level.property(key::kHint).empty())
        particulars.push_back({"Hint", std::string(level.property(key::kHint)), true});
    std::string shown;
    std::string folded;
    for (const auto& [label, text, spoils] : particulars) {
        (spoils ? folded : shown) += fmt::format("<tr><th>{}</th><td>{}</td></tr>\n", label, escaped(text));
    }
    return fmt::format("<table>\n{}</table>\n", shown) +
           (folded.empty()
                ? ""
                : fmt::format("<details><summary>Spoilers</summary><table>\n{}</table></details>\n", folded));
}

std::string articleOf(std::span<const Level> levels, std::size_t index, const Outcome& outcome,
                      const WriteOptions& options, PlanPainter& plans) {
    const Level& level = levels[index];
    std::string about = escaped(factsOf(level));
    if (const std::string_view author = level.property(key::kAuthor); !author.empty())
        about += " · by " + escaped(author);
    if (index < options.captions.size()) about += "<br>" + escaped(options.captions[index].origin);
    // A large level has more pixels than are shown, for those who zoom in.
    const int side = std::max(level.size().width, level.size().height) > 14 ? 840 : 600;
    return fmt::format(R"(<article id="level-{0}">
<figure><img alt="A plan of level {0}" src="data:image/png;base64,{1}"></figure>
<div><h3>{2}</h3>
<small>{3}</small>
<p>{4} {5}</p>
{6}</div>
</article>
)",
                       index + 1, pngOf(pictureOf(level, side, plans)).toBase64().toStdString(),
                       escaped(headingOf(levels, index, options)), about,
                       badge(verdictOf(outcome), verdictOf(outcome)),
                       escaped(outcome ? solver::claimOf(*outcome) : outcome.error().message),
                       outcome ? tablesOf(level, *outcome) : "");
}

std::string overviewOf(std::span<const Outcome> outcomes, const WriteOptions& options) {
    std::map<std::string_view, int> tally;
    std::string links;
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
        ++tally[verdictOf(outcomes[index])];
        links += fmt::format(R"(<a class="verdict {0}" title="{0}" href="#level-{1}">{1}</a>)",
                             verdictOf(outcomes[index]), index + 1);
    }
    std::string html = fmt::format("<p>{}:", counted(outcomes.size(), "level"));
    for (const auto& [verdict, count] : tally) html += " " + badge(verdict, fmt::format("{} {}", count, verdict));
    html += fmt::format(
        "</p>\n<p><small>Tileproof had {} s for each level. <i>Unique</i>, <i>multiple</i> and <i>unsolvable</i> "
        "are proved; <i>solvable</i> and <i>unknown</i> say how far it came.</small></p>\n",
        options.seconds.value_or(kUsualSeconds));
    if (outcomes.size() > 1) html += fmt::format("<nav>{}</nav>\n", links);
    for (const std::string& fault : options.unread)
        html += fmt::format("<p>{} {}</p>\n", badge("error", "not read"), escaped(fault));
    return html;
}

}  // namespace

Result<std::string> writeReport(std::span<const Level> levels, const WriteOptions& options) {
    if (const auto allowed = requireFewEnoughToDraw(levels.size()); !allowed)
        return std::unexpected(allowed.error());
    const std::vector<Outcome> outcomes = judgeAll(levels, options);
    std::string html = fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>{1}</style>
</head>
<body>
<h1>{0}</h1>
{2})",
                                   escaped(options.title), kStyle, overviewOf(outcomes, options));
    PlanPainter plans;
    std::string section;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (options.cancel.stop_requested()) return failure("the export was stopped");
        if (index < options.captions.size() && options.captions[index].section != section) {
            section = options.captions[index].section;
            html += fmt::format("<h2>{}</h2>\n", section.empty() ? "Other levels" : escaped(section));
        }
        html += articleOf(levels, index, outcomes[index], options, plans);
    }
    return html + "</body>\n</html>\n";
}

}  // namespace tileproof::files
