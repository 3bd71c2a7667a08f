#pragma once

#include "desktop/binding/livequery.h"
#include "desktop/binding/rowmodel.h"

#include <QPointer>

namespace dd {

/// Rows that follow a LiveQuery. Bases are named with their namespace, or the QML tools cannot find them.
class ReplyModel : public dd::RowModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use one of its subclasses")
    Q_PROPERTY(dd::LiveQuery *source READ source WRITE setSource NOTIFY sourceChanged)

public:
    using RowModel::RowModel;

    LiveQuery *source() const { return m_source; }
    void setSource(LiveQuery *source);

Q_SIGNALS:
    void sourceChanged();

protected:
    void update();
    /// By default the reply is the list.
    virtual QJsonArray rowsOf(const QJsonValue &reply) { return reply.toArray(); }

private:
    QPointer<LiveQuery> m_source;
};

/// The decisions of a `relay history`.
class HistoryModel : public dd::ReplyModel
{
    Q_OBJECT
    QML_ELEMENT

public:
    HistoryModel();
};

} // namespace dd
