#pragma once

#include "desktop/binding/controller.h"
#include "desktop/graph/graphnarrowing.h"
#include "desktop/graph/graphscene.h"
#include "desktop/project/worker.h"

#include <QFont>
#include <QUrl>

namespace dd {

/// Supplies QML with the project's graph, filtered and laid out as a GraphScene, and updates it when the
/// project changes. The session's thread only gathers the graph. Filtering and layout run on a thread of the
/// model's own, where a newer request cancels an older.
class GraphModel : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    /// If set to an issue, the graph is only that neighbourhood.
    Q_PROPERTY(QString around MEMBER m_around NOTIFY sourceChanged)
    /// If set to a time, the graph is as it was then.
    Q_PROPERTY(QString at MEMBER m_at NOTIFY sourceChanged)
    /// Without one, the whole graph is shown.
    Q_PROPERTY(dd::GraphNarrowing *narrowing READ narrowing WRITE setNarrowing NOTIFY narrowingChanged)
    Q_PROPERTY(bool loading READ isLoading NOTIFY loadingChanged)
    Q_PROPERTY(dd::Problem problem READ problem NOTIFY loadingChanged)
    Q_PROPERTY(dd::GraphSummary summary READ summary NOTIFY sceneChanged)

public:
    enum class Subject : std::uint8_t { Same, New };

    explicit GraphModel(QObject *parent = nullptr);

    GraphNarrowing *narrowing() const { return m_narrowing; }
    void setNarrowing(GraphNarrowing *narrowing);
    bool isLoading() const { return m_loading; }
    Problem problem() const { return m_problem; }
    const ScenePointer &scene() const { return m_scene; }
    GraphSummary summary() const { return m_scene->summary; }
    /// Shows the given graph in place of the one gathered from the project.
    void show(std::shared_ptr<const Graph> graph, Subject subject = Subject::Same);
    Q_INVOKABLE void cancel();
    /// Saves the scene as SVG or PNG, by the file's extension. The outcome is reported through
    /// Project::notice.
    Q_INVOKABLE void save(const QUrl &file, const QVariantMap &colours, const QFont &font);

Q_SIGNALS:
    void sourceChanged();
    void narrowingChanged();
    void loadingChanged();
    /// Emitted for each new scene. `isNewSubject` is true if the filter or `around` changed, and false if
    /// only the project's contents did.
    void sceneChanged(bool isNewSubject);

protected:
    void follow() override;

private:
    void narrow();
    void arrange();
    void setLoading(bool loading, const Problem &problem = {});

    bool m_loading = false, m_gathering = false, m_stale = false, m_isNewSubject = true;
    QString m_around, m_gatheredAround, m_at;
    Problem m_problem;
    QPointer<GraphNarrowing> m_narrowing;
    SceneRequest m_wanted;
    QMetaObject::Connection m_following;
    int m_request = 0;
    std::shared_ptr<const Graph> m_graph;
    ScenePointer m_scene = std::make_shared<GraphScene>();
    Worker m_worker;
};

} // namespace dd
