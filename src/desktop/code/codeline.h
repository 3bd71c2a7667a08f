#pragma once

#include "desktop/code/codemodel.h"

#include <QPointer>
#include <QQuickPaintedItem>
#include <QTextLayout>

namespace dd {

/// Draws one line of a diff with its numbers. It wraps, and spells out invisible characters, so that nothing
/// in a line can be out of the reviewer's sight.
class CodeLine : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::CodeModel *code READ code WRITE setCode NOTIFY inputChanged)
    Q_PROPERTY(int row MEMBER m_row NOTIFY inputChanged)
    Q_PROPERTY(int side MEMBER m_side NOTIFY inputChanged)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY inputChanged)
    Q_PROPERTY(QVariantMap colours MEMBER m_colours NOTIFY inputChanged)
    /// The text as it is drawn, with invisible characters spelled out.
    Q_PROPERTY(QString text READ text NOTIFY textChanged)
    Q_PROPERTY(bool coloured MEMBER m_coloured NOTIFY textChanged)

public:
    CodeLine();

    CodeModel *code() const { return m_code; }
    void setCode(CodeModel *code);
    QString text() const { return m_layout.text(); }
    void paint(QPainter *painter) override;

Q_SIGNALS:
    void inputChanged();
    void textChanged();

protected:
    void componentComplete() override;
    void geometryChange(const QRectF &now, const QRectF &before) override;

private:
    void layOut();
    QColor colour(const char *token) const { return m_colours[token].value<QColor>(); }
    qreal numberWidth() const;

    QPointer<CodeModel> m_code;
    int m_row = -1, m_side = CodeModel::Both;
    QFont m_font;
    QVariantMap m_colours;
    CodeModel::Line m_line;
    QTextLayout m_layout;
    bool m_coloured = false;
};

} // namespace dd
