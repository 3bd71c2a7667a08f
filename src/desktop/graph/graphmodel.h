#pragma once

#include "desktop/graph/graphscene.h"
#include "desktop/project/worker.h"

#include <QQmlParserStatus>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace dd {

/// Supplies QML with the project's graph, filtered and laid out as a GraphScene, and updates it when the
/// project changes. The session's thread only gathers the graph. Filtering and layout run on a thread of the
/// model's own, where a newer request cancels an older.
class GraphModel : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    /// While this is false, the graph is not gathered again.
    Q_PROPERTY(bool active MEMBER m_active NOTIFY sourceChanged)
    /// If set to an issue, the graph is only that neighbourhood.
    Q_PROPERTY(QString around MEMBER m_around NOTIFY sourceChanged)
    /// If set to a time, the graph is as it was then.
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
    /// Shows the given graph in place of the one gathered from the project.
    void show(std::shared_ptr<const Graph> graph);
    Q_INVOKABLE void cancel();
    /// Saves the scene as SVG or PNG, by the file's extension. The outcome is reported through
    /// Project::notice.
    Q_INVOKABLE void save(const QUrl &file, const QVariantMap &colours, const QFont &font);

Q_SIGNALS:
    void sourceChanged();
    void filterChanged();
    void pathTargetChanged();
    void loadingChanged();
    /// Emitted for each new scene. `isNewSubject` is true if the filter or `around` changed, and false if
    /// only the project's contents did.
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
