#include "graph/exports.h"

#include "base/invisible.h"
#include "base/text.h"

#include <QTextBoundaryFinder>
#include <QXmlStreamWriter>

namespace dd {

namespace {

QString exportedText(const QString &text, qsizetype most)
{
    QString safe = revealed(shortened(text.simplified(), most));
    // XML has no place for these.
    return safe.replace(QChar(0xfffe), QChar(0xfffd)).replace(QChar(0xffff), QChar(0xfffd));
}

QString labelOf(const GraphNode &node)
{
    return exportedText(node.ref + u' ' + node.title, 70);
}

/// With no font at hand, a character from a wide script counts as two.
QStringList wrapped(const QString &text, int columns, int lines)
{
    QStringList out;
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype start = 0; start < text.size();) {
        qsizetype end = start;
        graphemes.setPosition(start);
        for (int used = 0; used < columns && end < text.size(); end = graphemes.toNextBoundary())
            used += text[end].unicode() >= 0x2e80 ? 2 : 1;
        if (out.size() + 1 == lines && end < text.size())
            return out << text.mid(start, end - start) + u'…';
        if (const qsizetype space = text.lastIndexOf(u' ', end);
            end < text.size() && space > start + columns / 2)
            end = space + 1;
        out << text.mid(start, end - start);
        start = end;
    }
    return out;
}

class SvgWriter
{
public:
    explicit SvgWriter(QString &out) : m_xml(&out) {}

    void write(const Graph &graph, const GraphLayout &layout)
    {
        constexpr qreal Margin = 24;
        const QRectF page = QRectF({}, layout.size).adjusted(-Margin, -Margin, Margin, Margin);
        m_xml.setAutoFormatting(true);
        m_xml.writeStartElement("svg");
        attributes({{"xmlns", "http://www.w3.org/2000/svg"},
                    {"width", number(page.width())},
                    {"height", number(page.height())},
                    {"viewBox", points({page.topLeft(), {page.width(), page.height()}})},
                    {"font-family", "Inter, sans-serif"}});
        box(page, 0, "#FAFAFB", "none");
        for (const QRectF &frame : layout.frames)
            box(frame, 12, "#F3F4F6", "#E0E2E7");
        for (std::size_t i = 0; i < graph.edges.size(); ++i) {
            if (!layout.routes[i].empty())
                edge(graph.edges[i].kind, layout.routes[i]);
        }
        const QStringList repos = reposOf(graph);
        for (std::size_t i = 0; i < graph.nodes.size(); ++i)
            card(graph.nodes[i], layout.boxes[i], repoHue(repos.indexOf(graph.nodes[i].repo)));
        m_xml.writeEndDocument();
    }

private:
    using Attributes = std::initializer_list<std::pair<const char *, QString>>;

    static QString number(qreal value) { return QString::number(value, 'f', 1); }
    static QString points(const std::vector<QPointF> &all)
    {
        QStringList words;
        for (const QPointF &point : all)
            words << number(point.x()) << number(point.y());
        return words.join(u' ');
    }
    void attributes(Attributes all)
    {
        for (const auto &[name, value] : all)
            m_xml.writeAttribute(name, value);
    }
    void shape(const char *name, Attributes all)
    {
        m_xml.writeEmptyElement(name);
        attributes(all);
    }
    void box(const QRectF &at, qreal radius, const QString &fill, const QString &stroke)
    {
        shape("rect", {{"x", number(at.x())},
                       {"y", number(at.y())},
                       {"width", number(at.width())},
                       {"height", number(at.height())},
                       {"rx", number(radius)},
                       {"fill", fill},
                       {"stroke", stroke}});
    }
    void text(const QPointF &at, const QString &words, int size, const char *fill)
    {
        m_xml.writeStartElement("text");
        attributes({{"x", number(at.x())},
                    {"y", number(at.y())},
                    {"font-size", QString::number(size)},
                    {"fill", fill}});
        m_xml.writeCharacters(words);
        m_xml.writeEndElement();
    }

    void edge(GraphEdge::Kind kind, const std::vector<QPointF> &route)
    {
        const EdgeStyle style = styleOf(kind);
        const char *ink = kind == GraphEdge::Blocks ? "#B92B2B" : "#7D828E";
        shape("path",
              {{"class", nameOf(kind)},
               {"d", u'M' + points({route.front()}) + u'C' + points({route.begin() + 1, route.end()})},
               {"fill", "none"},
               {"stroke", ink},
               {"stroke-width", "1.4"},
               {"stroke-dasharray", std::array{"none", "6 4", "2 3"}[style.stroke]}});
        const std::vector<QPointF> head = headOf(route, style.head);
        if (head.size() == 1)
            shape("circle", {{"cx", number(head[0].x())},
                             {"cy", number(head[0].y())},
                             {"r", "3.5"},
                             {"fill", "#FAFAFB"},
                             {"stroke", ink}});
        else if (!head.empty())
            shape("polygon", {{"points", points(head)},
                              {"fill", style.head == EdgeStyle::OpenArrow ? "#FAFAFB" : ink},
                              {"stroke", ink}});
    }

    void card(const GraphNode &node, const QRectF &at, int hue)
    {
        m_xml.writeStartElement("g");
        m_xml.writeTextElement("title", exportedText(node.title, 300));
        box(at, 8, node.kind == GraphNode::Goal ? "#E6E9FB" : "#FFFFFF", "#C4C7CF");
        box({at.left() + 5, at.top() + 8, 3, at.height() - 16}, 1.5,
            QStringLiteral("hsl(%1,60%,50%)").arg(hue), "none");
        QPointF pen = at.topLeft() + QPointF(16, 20);
        for (const QString &line : wrapped(exportedText(node.title, 200), 28, at.height() > 60 ? 2 : 1)) {
            text(pen, line, 13, node.done ? "#606572" : "#1A1C21");
            pen.ry() += 17;
        }
        text({pen.x(), at.bottom() - 9}, wrapped(exportedText(captionOf(node), 100), 33, 1).value(0), 11,
             "#606572");
        m_xml.writeEndElement();
    }

    QXmlStreamWriter m_xml;
};

} // namespace

QString captionOf(const GraphNode &node)
{
    QStringList parts{node.kind == GraphNode::Goal         ? Msg::tr("Goal")
                      : node.kind == GraphNode::Repository ? Msg::tr("Repository")
                                                           : node.ref,
                      node.kind == GraphNode::Note ? Msg::tr("Note") : node.lane,
                      node.holder.isEmpty() ? node.assignees.value(0) : node.holder};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QStringList reposOf(const Graph &graph)
{
    QStringList repos;
    for (const GraphNode &node : graph.nodes)
        repos << node.repo;
    repos.removeDuplicates();
    return repos;
}

int repoHue(qsizetype place)
{
    constexpr std::array Hues{232, 172, 32, 300, 96, 200, 340, 55};
    return (Hues[static_cast<std::size_t>(place) % Hues.size()] +
            11 * static_cast<int>(static_cast<std::size_t>(place) / Hues.size())) %
           360;
}

QString graphAsDot(const Graph &graph)
{
    const auto quoted = [](QString text) {
        return u'"' + text.replace(u'&', "&amp;").replace(u'\\', "\\\\").replace(u'"', "\\\"") + u'"';
    };
    const QStringList repos = reposOf(graph);
    QString dot = "digraph deaddrop {\n  rankdir=LR;\n  node [shape=box, style=rounded];\n";
    for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
        const GraphNode &node = graph.nodes[i];
        dot += QStringLiteral("  n%1 [color=\"%2 0.7 0.8\"%3, label=%4];\n")
                   .arg(i)
                   .arg(repoHue(repos.indexOf(node.repo)) / 360.0, 0, 'f', 3)
                   .arg(node.kind == GraphNode::Placeholder ? ", style=dashed"
                        : node.done                         ? ", fontcolor=gray40"
                                                            : "",
                        quoted(labelOf(node)));
    }
    for (const GraphEdge &edge : graph.edges) {
        const EdgeStyle style = styleOf(edge.kind);
        dot += QStringLiteral("  n%1 -> n%2 [label=\"%3\", style=%4, arrowhead=%5];\n")
                   .arg(edge.from)
                   .arg(edge.to)
                   .arg(nameOf(edge.kind), std::array{"solid", "dashed", "dotted"}[style.stroke],
                        std::array{"none", "normal", "onormal", "diamond", "odot", "tee"}[style.head]);
    }
    return dot + "}\n";
}

QString graphAsMermaid(const Graph &graph)
{
    QString text = "flowchart LR\n";
    for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
        QString label;
        for (const QChar c : labelOf(graph.nodes[i]))
            label += c.unicode() > 0x7f || c.isLetterOrNumber() || QStringLiteral(" .,'!?/").contains(c)
                         ? QString(c)
                         : QStringLiteral("#%1;").arg(static_cast<int>(c.unicode()));
        text += QStringLiteral("  n%1[\"%2\"]\n").arg(i).arg(label.isEmpty() ? " " : label);
    }
    for (const GraphEdge &edge : graph.edges)
        text += QStringLiteral("  n%1 %2|%3| n%4\n")
                    .arg(edge.from)
                    .arg(styleOf(edge.kind).stroke == EdgeStyle::Solid ? "-->" : "-.->", nameOf(edge.kind))
                    .arg(edge.to);
    return text;
}

QString graphAsSvg(const Graph &graph, const GraphLayout &layout)
{
    QString svg;
    SvgWriter(svg).write(graph, layout);
    return svg;
}

} // namespace dd
