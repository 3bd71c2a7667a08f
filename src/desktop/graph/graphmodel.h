#pragma once

#include "desktop/graph/graphscene.h"
#include "desktop/project/worker.h"

#include <QQmlParserStatus>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace dd {

/// The project's graph as a scene that follows it. The session's thread only gathers the graph; narrowing it
/// and laying it out run on a thread of the model's own, and a newer request cancels an older.
class GraphModel : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(bool active MEMBER m_active NOTIFY sourceChanged)
    /// If set, only this neighbourhood.
    Q_PROPERTY(QString around MEMBER m_around NOTIFY sourceChanged)
    /// If set, the graph as it was then.
    Q_PROPERTY(QString at MEMBER m_at NOTIFY sourceChanged)
    /// The members of GraphFilter, by name.
    Q_PROPERTY(QVariantMap filter MEMBER m_filter NOTIFY filterChanged)
    Q_PROPERTY(QString pathTarget MEMBER m_pathTarget NOTIFY pathTargetChanged)
    Q_PROPERTY(bool loading MEMBER m_loading NOTIFY loadingChanged)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY loadingChanged)
    Q_PROPERTY(QVariant summary READ summary NOTIFY sceneChanged)

public:
    void classBegin() override {}
    void componentComplete() override;

    const ScenePointer &scene() const { return m_scene; }
    QVariant summary() const { return m_scene->summary; }
    /// Shows a graph from elsewhere.
    void show(std::shared_ptr<const Graph> graph);
    Q_INVOKABLE void cancel();
    /// As SVG or PNG, by the file's ending. How it went arrives as a notice.
    Q_INVOKABLE void save(const QUrl &file, const QVariantMap &colours, const QFont &font);

Q_SIGNALS:
    void sourceChanged();
    void filterChanged();
    void pathTargetChanged();
    void loadingChanged();
    /// `isNewSubject` is false if the project changed under the same filter.
    void sceneChanged(bool isNewSubject);

private:
    void gather();
    void arrange();
    void setLoading(bool loading, const QString &error = {});

    bool m_active = true, m_loading = false, m_gathering = false, m_stale = false, m_isNewSubject = true;
    QString m_around, m_gatheredAround, m_at, m_pathTarget, m_error;
    QVariantMap m_filter;
    int m_request = 0;
    std::shared_ptr<const Graph> m_graph;
    ScenePointer m_scene = std::make_shared<GraphScene>();
    Worker m_worker;
};

} // namespace dd
