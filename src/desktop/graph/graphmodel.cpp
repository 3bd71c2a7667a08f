#include "desktop/graph/graphmodel.h"

#include "base/files.h"
#include "board/queries.h"
#include "desktop/graph/graphpainter.h"
#include "graph/exports.h"
#include "reading/graphbuilder.h"
#include "service/insight/projectgraph.h"
#include "service/view/timetravel.h"

#include <QBuffer>
#include <QSaveFile>

namespace dd {

GraphModel::GraphModel(QObject *parent) : Controller(parent)
{
    connect(this, &GraphModel::sourceChanged, this, &GraphModel::refollow);
    connect(this, &GraphModel::projectChanged, this, [this] {
        disconnect(m_following);
        if (!project())
            return;
        project()->countWork(m_worker);
        m_following = connect(project(), &Project::changed, this, &GraphModel::refollow);
    });
}

void GraphModel::setNarrowing(GraphNarrowing *narrowing)
{
    if (m_narrowing)
        m_narrowing->disconnect(this);
    m_narrowing = narrowing;
    if (narrowing)
        connect(narrowing, &GraphNarrowing::changed, this, &GraphModel::narrow);
    narrow();
    Q_EMIT narrowingChanged();
}

void GraphModel::narrow()
{
    const SceneRequest wanted =
        m_narrowing ? SceneRequest{m_narrowing->filter(), m_narrowing->pathTarget()} : SceneRequest();
    if (std::exchange(m_wanted, wanted) == wanted)
        return;
    m_isNewSubject = true;
    arrange();
}

void GraphModel::follow()
{
    using Gathered = std::shared_ptr<const Graph>;
    m_stale = m_gathering;
    if (!isActive() || std::exchange(m_gathering, true))
        return;
    if (!m_graph)
        setLoading(true);
    const auto work = [around = m_around.toStdString(), at = m_at,
                       known = m_graph](Session &session) -> Result<Gathered> {
        DD_TRY(const SharedReader view, viewAt(session, at));
        DD_TRY(const Node *issue, around.empty() ? nullptr : findIssue(view.board(), around));
        Graph graph = issue ? buildNeighbourhood(view, *issue) : buildProjectGraph(view);
        return known && *known == graph ? known : std::make_shared<const Graph>(std::move(graph));
    };
    project()->ask<Gathered>(this, work, [this, around = m_around](const Result<Gathered> &graph) {
        m_gathering = false;
        m_isNewSubject = std::exchange(m_gatheredAround, around) != around || m_isNewSubject;
        if (!graph)
            setLoading(false, Problem::of(graph));
        else if (*graph != m_graph)
            show(*graph);
        if (m_stale)
            refollow();
    });
}

void GraphModel::show(std::shared_ptr<const Graph> graph, Subject subject)
{
    m_isNewSubject = m_isNewSubject || subject == Subject::New;
    m_graph = std::move(graph);
    arrange();
}

void GraphModel::arrange()
{
    if (!m_graph)
        return;
    m_worker.cancel();
    setLoading(true);

    m_worker.post(
        this,
        [graph = m_graph, request = m_wanted, previous = m_scene, job = m_worker.job()] {
            return job.proceed().and_then([&] { return makeScene(*graph, request, previous, job); });
        },
        [this, request = ++m_request](const Result<ScenePointer> &scene) {
            if (request != m_request)
                return;
            setLoading(false, Problem::of(scene));
            if (!scene)
                return;
            m_scene = *scene;
            Q_EMIT sceneChanged(std::exchange(m_isNewSubject, false));
        });
}

void GraphModel::cancel()
{
    m_worker.cancel();
}

void GraphModel::setLoading(bool loading, const Problem &problem)
{
    m_loading = loading;
    m_problem = problem;
    Q_EMIT loadingChanged();
}

void GraphModel::save(const QUrl &file, const QVariantMap &colours, const QFont &font)
{
    const auto work = [scene = m_scene, path = file.toLocalFile(), colours, font] {
        QBuffer bytes;
        bytes.open(QIODevice::WriteOnly);
        if (path.endsWith(".svg", Qt::CaseInsensitive))
            bytes.write(graphAsSvg(scene->graph, scene->layout).toUtf8());
        else
            GraphPainter(scene, colours, font).picture().save(&bytes, "PNG");
        return writeUsersFile(path, bytes.data());
    };
    m_worker.post(this, work, [this, file](const Result<> &saved) {
        if (project())
            Q_EMIT project()->notice(saved ? tr("Saved as %1.").arg(file.fileName()) : saved.error().text());
    });
}

} // namespace dd
