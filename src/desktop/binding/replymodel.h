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

/// The comments of an `issue show`.
class CommentModel : public dd::ReplyModel
{
    Q_OBJECT
    QML_ELEMENT

public:
    CommentModel();

protected:
    QJsonArray rowsOf(const QJsonValue &reply) override { return reply["comments"].toArray(); }
};

/// Any list whose objects have an `id`, each as the role `item`. `startsGroup` marks where their `group`
/// changes.
class ItemModel : public dd::ReplyModel
{
    Q_OBJECT
    QML_ELEMENT

public:
    ItemModel();

protected:
    QJsonArray rowsOf(const QJsonValue &reply) override;
};

/// The decisions of a `relay history`.
class HistoryModel : public dd::ReplyModel
{
    Q_OBJECT
    QML_ELEMENT

public:
    HistoryModel();
};

/// Either the members or the requests of a `member list`.
class MemberModel : public dd::ReplyModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool requests MEMBER m_requests NOTIFY requestsChanged)

public:
    MemberModel();

Q_SIGNALS:
    void requestsChanged();

protected:
    QJsonArray rowsOf(const QJsonValue &reply) override;

private:
    bool m_requests = false;
};

} // namespace dd
