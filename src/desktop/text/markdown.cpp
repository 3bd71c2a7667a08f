#include "desktop/text/markdown.h"

#include "base/invisible.h"
#include "base/text.h"
#include "board/mentions.h"
#include "desktop/text/leftout.h"

#include <QRegularExpression>
#include <QTextDocumentFragment>

#include <md4c.h>

namespace dd {

namespace {

/// What a callback returns to end the parsing. After a positive number md4c would go on, and report success.
constexpr int Abort = -1;

class MarkdownRenderer
{
public:
    /// `leftOut` is told what is shown, if it is given.
    explicit MarkdownRenderer(const MarkdownStyle &style, LeftOutFinder *leftOut = nullptr)
        : m_style(style), m_leftOut(leftOut)
    {
    }

    std::optional<RenderedMarkdown> run(const QByteArray &source)
    {
        MD_PARSER parser{};
        parser.flags = MD_DIALECT_GITHUB | MD_FLAG_NOHTML;
        parser.enter_block = [](MD_BLOCKTYPE type, void *detail, void *self) {
            return of(self).enterBlock(type, detail);
        };
        parser.leave_block = [](MD_BLOCKTYPE type, void *, void *self) { return of(self).leaveBlock(type); };
        parser.enter_span = [](MD_SPANTYPE type, void *detail, void *self) {
            return of(self).enterSpan(type, detail);
        };
        parser.leave_span = [](MD_SPANTYPE type, void *, void *self) { return of(self).leaveSpan(type); };
        parser.text = [](MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *self) {
            return of(self).addText(type, {text, size});
        };
        if (md_parse(source.constData(), static_cast<MD_SIZE>(source.size()), &parser, this) != 0)
            return std::nullopt;
        return std::move(m_out);
    }

private:
    static MarkdownRenderer &of(void *self) { return *static_cast<MarkdownRenderer *>(self); }
    static QString escaped(const QString &text) { return revealed(text).toHtmlEscaped(); }
    static QString textOf(const MD_ATTRIBUTE &attribute) { return qs({attribute.text, attribute.size}); }
    QString colour(const char *token) const { return m_style.colours[token].value<QColor>().name(); }
    QString mono() const { return "font-family:'" + m_style.monoFamily + "';font-size:small;"; }

    /// Fails on nesting and bulk that Qt would take too long to lay out.
    int open(const QString &start, const QString &end)
    {
        const qsizetype deepest = m_leftOut ? 10 : 16;
        constexpr int MostElements = 6000;
        m_out.html += start;
        m_ends << end;
        return m_ends.size() > deepest || ++m_elements > MostElements ? Abort : 0;
    }

    int close()
    {
        m_out.html += m_ends.isEmpty() ? QString() : m_ends.takeLast();
        return 0;
    }

    int enterBlock(MD_BLOCKTYPE type, const void *detail)
    {
        const QString spaced =
            m_out.html.isEmpty() ? "margin-top:0;margin-bottom:0;" : "margin-top:8px;margin-bottom:0;";
        if (m_leftOut && !m_leftOut->enterBlock(type, detail))
            return Abort;
        switch (type) {
        case MD_BLOCK_P: return open("<p style=\"" + spaced + "line-height:120%\">", "</p>");
        case MD_BLOCK_H:
            return open("<p style=\"" + spaced + "font-weight:600" +
                            (static_cast<const MD_BLOCK_H_DETAIL *>(detail)->level < 2 ? ";font-size:large\">"
                                                                                       : "\">"),
                        "</p>");
        case MD_BLOCK_QUOTE:
            return open("<blockquote style=\"margin-left:16px;color:" + colour("textSecondary") + "\">",
                        "</blockquote>");
        case MD_BLOCK_UL: return open("<ul style=\"margin:4px 0 0 -16px\">", "</ul>");
        case MD_BLOCK_OL:
            return open(QStringLiteral("<ol start=\"%1\" style=\"margin:4px 0 0 -16px\">")
                            .arg(static_cast<const MD_BLOCK_OL_DETAIL *>(detail)->start),
                        "</ol>");
        case MD_BLOCK_LI: {
            const auto &item = *static_cast<const MD_BLOCK_LI_DETAIL *>(detail);
            return open(!item.is_task           ? "<li style=\"line-height:120%\">"
                        : item.task_mark == ' ' ? "<li class=\"unchecked\" style=\"line-height:120%\">"
                                                : "<li class=\"checked\" style=\"line-height:120%\">",
                        "</li>");
        }
        case MD_BLOCK_HR: return open("<hr>", {});
        case MD_BLOCK_CODE:
            m_inCode = true;
            m_out.code.push_back({textOf(static_cast<const MD_BLOCK_CODE_DETAIL *>(detail)->lang), {}});
            return open("<table width=\"100%\" cellpadding=\"8\" cellspacing=\"0\" style=\"" + spaced +
                            "\" bgcolor=\"" + colour("hover") + "\"><tr><td style=\"white-space:pre-wrap;" +
                            mono() + "\">" + languageLine(),
                        "</td></tr></table>");
        case MD_BLOCK_TABLE:
            return open("<table border=\"1\" cellpadding=\"5\" style=\"" + spaced +
                            "border-collapse:collapse;border-style:solid;border-color:" + colour("divider") +
                            "\">",
                        "</table>");
        case MD_BLOCK_TR: return open("<tr>", "</tr>");
        case MD_BLOCK_TH:
        case MD_BLOCK_TD: {
            const char *align = std::array{"left", "left", "center",
                                           "right"}[static_cast<const MD_BLOCK_TD_DETAIL *>(detail)->align];
            return open(QStringLiteral("<td align=\"%1\"%2>")
                            .arg(align, type == MD_BLOCK_TH ? " style=\"font-weight:600\"" : ""),
                        "</td>");
        }
        default: return open({}, {});
        }
    }

    /// Where nothing may be left out, a code block says what its fence calls it.
    QString languageLine() const
    {
        const QString &name = m_out.code.back().name;
        return !m_leftOut || name.isEmpty()
                   ? QString()
                   : "<span style=\"color:" + colour("textMuted") + "\">" + escaped(name) + "</span><br>";
    }

    int leaveBlock(MD_BLOCKTYPE type)
    {
        if (m_leftOut)
            m_leftOut->leaveBlock(type);
        if (type == MD_BLOCK_CODE)
            addCode();
        return close();
    }

    void addCode()
    {
        m_inCode = false;
        const std::size_t block = m_out.code.size() - 1;
        const QStringList lines =
            m_out.code.back().text.chopped(m_out.code.back().text.endsWith(u'\n') ? 1 : 0).split(u'\n');
        for (std::size_t number = 0; std::cmp_less(number, lines.size()); ++number) {
            const QString &line = lines[static_cast<qsizetype>(number)];
            m_out.html += number == 0 ? "" : "<br>";
            qsizetype at = 0;
            for (const SyntaxSpan &span : block < m_style.code.size() && number < m_style.code[block].size()
                                              ? m_style.code[block][number]
                                              : std::vector<SyntaxSpan>()) {
                if (span.start < at)
                    continue;
                m_out.html += escaped(line.mid(at, span.start - at)) +
                              "<span style=\"color:" + colourOf(span.style, m_style.colours).name() + "\">" +
                              escaped(line.mid(span.start, span.length)) + "</span>";
                at = span.start + span.length;
            }
            m_out.html += escaped(line.mid(at));
        }
    }

    QString anchor(const QString &href) const
    {
        return "<a href=\"" + href + "\" style=\"color:" + colour("accent") + ";text-decoration:none\">";
    }

    int enterSpan(MD_SPANTYPE type, const void *detail)
    {
        switch (type) {
        case MD_SPAN_EM: return open("<i>", "</i>");
        case MD_SPAN_STRONG: return open("<span style=\"font-weight:600\">", "</span>");
        case MD_SPAN_DEL: return open("<s>", "</s>");
        case MD_SPAN_CODE:
            return open("<span style=\"" + mono() + "background-color:" + colour("hover") + "\">", "</span>");
        case MD_SPAN_A:
        case MD_SPAN_IMG:
            ++m_linkDepth;
            m_out.links << textOf(type == MD_SPAN_A ? static_cast<const MD_SPAN_A_DETAIL *>(detail)->href
                                                    : static_cast<const MD_SPAN_IMG_DETAIL *>(detail)->src)
                               .replace("&amp;", "&");
            return open(anchor(QString::number(m_out.links.size() - 1)) +
                            (type == MD_SPAN_A ? "" : Msg::tr("‹image›").toHtmlEscaped() + u' '),
                        "</a>");
        default: return open({}, {});
        }
    }

    int leaveSpan(MD_SPANTYPE type)
    {
        m_linkDepth -= type == MD_SPAN_A || type == MD_SPAN_IMG ? 1 : 0;
        return close();
    }

    int addText(MD_TEXTTYPE type, std::string_view text)
    {
        // Any other entity shows as it was typed, since one could stand for an invisible character.
        constexpr std::array<std::string_view, 5> Entities{"&amp;", "&lt;", "&gt;", "&quot;", "&nbsp;"};
        if (m_leftOut)
            m_leftOut->show(text);
        if (m_inCode) {
            m_out.code.back().text += qs(text);
        } else if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR) {
            m_out.html += "<br>";
        } else if (type == MD_TEXT_ENTITY && contains(Entities, text)) {
            m_out.html += qs(text);
        } else {
            const char *done = text.data();
            forEachMention(m_linkDepth > 0 ? "" : text, [&](const Mention &mention) {
                if (!mention.label.empty() || !m_style.refs.contains(qs(mention.ref)))
                    return;
                m_out.html += escaped(qs({done, mention.text.data()})) + anchor("issue:" + qs(mention.ref)) +
                              qs(mention.ref) + "</a>";
                done = mention.text.data() + mention.text.size();
            });
            m_out.html += escaped(qs({done, text.data() + text.size()}));
        }
        return 0;
    }

    const MarkdownStyle &m_style;
    LeftOutFinder *m_leftOut;
    RenderedMarkdown m_out;
    QStringList m_ends;
    int m_elements = 0, m_linkDepth = 0;
    bool m_inCode = false;
};

constexpr qsizetype LongestRendered = 40'000;

} // namespace

QString gistOfMarkdown(const QString &source)
{
    // An excerpt may have lost its line breaks, and then headings and tables are not parsed as such.
    static const QRegularExpression blockMarks(R"((^|\s)#+\s|\|[-:|]{3,}|\|)");
    const QString html = renderMarkdown(QString(source).replace(blockMarks, " "), {}).html;
    return QTextDocumentFragment::fromHtml(html).toPlainText().simplified();
}

std::optional<WholeText> renderWhole(const QString &source, const MarkdownStyle &style)
{
    if (source.size() > LongestRendered)
        return std::nullopt;
    const QByteArray bytes = source.toUtf8();
    LeftOutFinder finder(viewOf(bytes));
    auto rendered = MarkdownRenderer(style, &finder).run(bytes);
    if (!rendered)
        return std::nullopt;
    const QStringList leftOut = finder.finish();
    return finder.misleads() ? std::nullopt : std::optional(WholeText{std::move(rendered->html), leftOut});
}

RenderedMarkdown renderMarkdown(const QString &source, const MarkdownStyle &style)
{
    // Epiq's marker repeats what the lines around it say.
    static const QRegularExpression marker(R"(^<!-- epiq-diff-comment:\{[^\n]*\} -->\n(?=`))",
                                           QRegularExpression::MultilineOption);
    QString text = shortened(source, LongestRendered).replace("\r\n", "\n");
    if (const auto found = marker.match(text); found.hasMatch())
        text.remove(found.capturedStart(), found.capturedLength());
    if (auto rendered = MarkdownRenderer(style).run(text.toUtf8()))
        return std::move(*rendered);
    return {"<div style=\"white-space:pre-wrap\">" + revealed(text).toHtmlEscaped() + "</div>"};
}

} // namespace dd
