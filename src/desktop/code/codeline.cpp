#include "desktop/code/codeline.h"

#include "base/invisible.h"

#include <QPainter>

namespace dd {

namespace {

/// A line with its invisible characters spelled out, and where each place of the original has gone.
class SpelledLine
{
public:
    explicit SpelledLine(const QString &line)
    {
        qsizetype at = 0;
        for (const TextSpan &span : invisibleSpans(line)) {
            text += QStringView(line).mid(at, span.start - at);
            const QString spelled = spellInvisible(QStringView(line).mid(span.start, span.length));
            marks.push_back({text.size(), spelled.size()});
            text += spelled;
            at = span.end();
            m_shifts.emplace_back(at, text.size() - at);
        }
        text += QStringView(line).mid(at);
    }

    QTextLayout::FormatRange range(qsizetype start, qsizetype length, const QTextCharFormat &format) const
    {
        return {placeOf(start), placeOf(start + length) - placeOf(start), format};
    }

    QString text;
    std::vector<TextSpan> marks;

private:
    int placeOf(qsizetype original) const
    {
        const auto after =
            std::ranges::upper_bound(m_shifts, original, {}, &std::pair<qsizetype, qsizetype>::first);
        return static_cast<int>(original + (after == m_shifts.begin() ? 0 : (after - 1)->second));
    }

    std::vector<std::pair<qsizetype, qsizetype>> m_shifts;
};

QTextCharFormat inkedFormat(const QColor &ink, const QColor &paper = {})
{
    QTextCharFormat format;
    if (ink.isValid())
        format.setForeground(ink);
    if (paper.isValid())
        format.setBackground(paper);
    return format;
}

} // namespace

CodeLine::CodeLine()
{
    setOpaquePainting(true);
    connect(this, &CodeLine::inputChanged, this, &CodeLine::layOut);
}

void CodeLine::setCode(CodeModel *code)
{
    if (m_code)
        m_code->disconnect(this);
    m_code = code;
    if (code)
        connect(code, &CodeModel::looksChanged, this, &CodeLine::layOut);
    Q_EMIT inputChanged();
}

void CodeLine::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    layOut();
}

void CodeLine::geometryChange(const QRectF &now, const QRectF &before)
{
    QQuickPaintedItem::geometryChange(now, before);
    if (now.width() != before.width())
        layOut();
}

qreal CodeLine::numberWidth() const
{
    return QFontMetricsF(m_font).horizontalAdvance(u'0') * 6;
}

void CodeLine::layOut()
{
    constexpr qsizetype LongestShown = 3000;
    if (!isComponentComplete() || !m_code)
        return;
    m_line = m_code->lineAt(m_row, static_cast<CodeModel::Side>(m_side));
    // A carriage return at the end is news only where the other version has none.
    const bool hidesReturn = m_line.text.endsWith(u'\r') && (!m_line.other || m_line.other->endsWith(u'\r'));
    const QString whole = hidesReturn ? m_line.text.chopped(1) : m_line.text;
    SpelledLine spelled(whole.left(LongestShown));

    QList<QTextLayout::FormatRange> formats;
    for (const SyntaxSpan &span : m_line.spans) {
        if (span.start + span.length <= LongestShown)
            formats << spelled.range(span.start, span.length, inkedFormat(colourOf(span.style, m_colours)));
    }
    m_coloured = !formats.isEmpty();
    QColor emphasis = colour(m_line.isOld ? "danger" : "success");
    emphasis.setAlphaF(0.22F);
    for (const auto &[start, length] : m_line.other ? changedWords(m_line.text, *m_line.other, m_line.isOld)
                                                    : decltype(changedWords({}, {}, false))())
        formats << spelled.range(start, length, inkedFormat({}, emphasis));
    const auto remark = [&](const QString &words) {
        spelled.marks.push_back({spelled.text.size() + 1, words.size()});
        spelled.text += u' ' + words;
    };
    if (whole.size() > LongestShown)
        remark(tr("‹%1 more characters; “deaddrop diff” prints them›").arg(whole.size() - LongestShown));
    for (const TextSpan &mark : spelled.marks)
        formats << QTextLayout::FormatRange{static_cast<int>(mark.start), static_cast<int>(mark.length),
                                            inkedFormat(colour("surface"), colour("danger"))};
    if (m_line.lacksNewline) {
        const QString words = u' ' + tr("‹no newline›");
        formats << QTextLayout::FormatRange{static_cast<int>(spelled.text.size()),
                                            static_cast<int>(words.size()), inkedFormat(colour("textMuted"))};
        spelled.text += words;
    }

    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAnywhere);
    option.setTextDirection(Qt::LeftToRight);
    option.setTabStopDistance(numberWidth() * 4 / 6);
    // With ligatures, “!=” and “≠” would look the same.
    QFont font = m_font;
    font.setStyleStrategy(QFont::PreferNoShaping);
    m_layout.setText(spelled.text);
    m_layout.setFont(font);
    m_layout.setTextOption(option);
    m_layout.setFormats(formats);
    const qreal left = numberWidth() * (m_side == CodeModel::Both ? 2.5 : 1.5);
    const qreal pitch = std::round(m_font.pixelSize() * 1.5);
    qreal bottom = 0;
    m_layout.beginLayout();
    for (QTextLine line = m_layout.createLine(); line.isValid();
         line = m_layout.createLine(), bottom += pitch) {
        line.setLineWidth(std::max(width() - left - pitch, 4 * numberWidth()));
        line.setPosition({left, bottom + std::round((pitch - line.height()) / 2)});
    }
    m_layout.endLayout();
    m_line.other = nullptr;
    m_line.spans = {};
    setImplicitHeight(bottom);
    Q_EMIT textChanged();
    update();
}

void CodeLine::paint(QPainter *painter)
{
    const char *paper = !m_line.exists    ? "canvas"
                        : m_line.selected ? "selected"
                        : !m_line.changed ? "surface"
                        : m_line.isOld    ? "diffRemove"
                                          : "diffAdd";
    painter->fillRect(boundingRect().adjusted(0, 0, 1, 1), colour(paper));
    if (!m_line.exists)
        return;
    if (m_line.selected)
        painter->fillRect(QRectF(0, 0, 3, height()), colour("accent"));
    painter->setFont(m_font);
    painter->setPen(colour("textMuted"));
    QRectF cell(0, 0, numberWidth(), std::round(m_font.pixelSize() * 1.5));
    for (const CodeModel::Side side : {CodeModel::Old, CodeModel::New}) {
        if (m_side != CodeModel::Both && m_side != side)
            continue;
        if (const int number = side == CodeModel::Old ? m_line.oldNumber : m_line.newNumber; number > 0)
            painter->drawText(cell, Qt::AlignRight | Qt::AlignAbsolute | Qt::AlignVCenter,
                              QString::number(number));
        cell.translate(numberWidth(), 0);
    }
    cell.setWidth(numberWidth() / 2);
    painter->setPen(colour(m_line.isOld ? "danger" : "success"));
    painter->drawText(cell, Qt::AlignCenter, !m_line.changed ? "" : m_line.isOld ? "−" : "+");
    painter->setPen(colour("text"));
    m_layout.draw(painter, {});
}

} // namespace dd
