#include "desktop/graph/graphmodel.h"

#include "base/files.h"
#include "board/queries.h"
#include "desktop/graph/graphpainter.h"
#include "desktop/project/workspace.h"
#include "graph/exports.h"
#include "reading/graphbuilder.h"
#include "service/insight/projectgraph.h"
#include "service/view/timetravel.h"

#include <QBuffer>
#include <QSaveFile>

namespace dd {

void GraphModel::componentComplete()
{
    Workspace::of(this)->current()->countWork(m_worker);
    connect(Workspace::of(this)->current(), &Project::changed, this, &GraphModel::gather);
    connect(this, &GraphModel::sourceChanged, this, &GraphModel::gather);
    connect(this, &GraphModel::pathTargetChanged, this, &GraphModel::arrange);
    connect(this, &GraphModel::filterChanged, this, [this] {
        m_isNewSubject = true;
        arrange();
    });
    gather();
}

void GraphModel::gather()
{
    using Gathered = std::shared_ptr<const Graph>;
    m_stale = m_gathering;
    if (!m_active || std::exchange(m_gathering, true))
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
    Workspace::of(this)->current()->ask<Gathered>(
        this, work, [this, around = m_around](const Result<Gathered> &graph) {
            m_gathering = false;
            m_isNewSubject = std::exchange(m_gatheredAround, around) != around || m_isNewSubject;
            if (!graph)
                setLoading(false, graph.error().text());
            else if (*graph != m_graph)
                show(*graph);
            if (m_stale)
                gather();
        });
}

void GraphModel::show(std::shared_ptr<const Graph> graph)
{
    m_graph = std::move(graph);
    arrange();
}

void GraphModel::arrange()
{
    if (!m_graph)
        return;
    const auto text = [this](const char *name) { return m_filter.value(name).toString(); };
    const SceneRequest request{{text("repo"), text("goal"), text("agent"), text("state"), text("focus"),
                                m_filter.value("hops", 2).toInt(), m_filter.value("without").toStringList(),
                                m_filter.value("folded").toStringList(),
                                m_filter.value("finished", true).toBool(),
                                m_filter.value("unlinked", true).toBool()},
                               m_pathTarget};
    m_worker.cancel();
    setLoading(true);

    m_worker.post(
        this,
        [graph = m_graph, request, previous = m_scene, job = m_worker.job()] {
            return job.proceed().and_then([&] { return makeScene(*graph, request, previous, job); });
        },
        [this, request = ++m_request](const Result<ScenePointer> &scene) {
            if (request != m_request)
                return;
            setLoading(false, scene ? QString() : scene.error().text());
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

void GraphModel::setLoading(bool loading, const QString &error)
{
    m_loading = loading;
    m_error = error;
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
        Q_EMIT Workspace::of(this)->current()->notice(saved ? tr("Saved as %1.").arg(file.fileName())
                                                            : saved.error().text());
    });
}

} // namespace dd
