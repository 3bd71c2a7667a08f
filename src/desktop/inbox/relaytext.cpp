#include "desktop/inbox/relaytext.h"

#include "desktop/settings/preferences.h"
#include "desktop/text/markdown.h"

namespace dd {

namespace {

QString styleOfRun(const MarkedRun &run, const QVariantMap &colours)
{
    const auto colour = [&](const char *name) { return colours[name].value<QColor>().name(); };
    QString style;
    if (run.edit == DiffPiece::Removed)
        style = "text-decoration:line-through;background-color:" + colour("diffRemove") + u';';
    else if (run.edit == DiffPiece::Added)
        style = "text-decoration:underline;background-color:" + colour("diffAdd") + u';';
    if (run.mark == "link")
        style += "color:" + colour("accent");
    else if (!run.mark.isEmpty())
        style += "font-weight:600;color:" + colour("danger") +
                 (run.edit == DiffPiece::Added ? "" : ";background-color:" + colour("diffRemove"));
    return style;
}

QString htmlOfRuns(const std::vector<MarkedRun> &runs, const QVariantMap &colours,
                   std::optional<DiffPiece::Edit> without = {})
{
    QString html;
    for (const MarkedRun &run : runs) {
        if (run.edit != without)
            html += "<span style=\"" + styleOfRun(run, colours) + "\">" +
                    run.text.toHtmlEscaped().replace(u'\n', "<br>") + "</span>";
    }
    return "<div style=\"white-space:pre-wrap;line-height:120%\">" + html + "</div>";
}

} // namespace

RichText RelayText::of(const PageBlock &block, bool exact, const QVariantMap &colours)
{
    static const QString mono = Preferences::monoFamily();
    const bool hasMarks = std::ranges::any_of(block.runs, [](const MarkedRun &run) {
        return run.edit != DiffPiece::Kept || !(run.mark.isEmpty() || run.mark == "link");
    });
    if (block.kind == Block::Text && !exact && !hasMarks) {
        if (const auto whole =
                renderWhole(block.shortText.isEmpty() ? block.text : block.shortText, {colours, mono}))
            return {whole->html, whole->leftOut.join(u'\n'), true};
    }
    return {htmlOfRuns(block.runs, colours)};
}

QString RelayText::given(const PageBlock &block, const QVariantMap &colours)
{
    return block.detail.isEmpty() ? htmlOfRuns(block.runs, colours, DiffPiece::Added)
                                  : htmlOfRuns({{revealed(block.detail)}}, colours);
}

QString RelayText::proposed(const PageBlock &block, const QVariantMap &colours)
{
    return htmlOfRuns(block.runs, colours, DiffPiece::Removed);
}

} // namespace dd
