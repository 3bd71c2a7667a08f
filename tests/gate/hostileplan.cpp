#include "gate/hostileplan.h"

#include "base/files.h"
#include "base/text.h"
#include "operations/operation.h"

#include <QDir>

namespace dd::testing {

HostilePlan::HostilePlan(unsigned seed) : random(seed)
{
    for (const int criteria : {14, 2, 0}) {
        QJsonObject order{{"title", "Order"}, {"body", QString("- [ ] holds\n").repeated(criteria)}};
        if (ids.isEmpty())
            order["assignee"] = "builder";
        if (ids.size() == 2)
            order["after"] = ids[1];
        const QJsonValue filed = ada("issue new", order);
        ids << filed["id"].toString();
        m_descriptions << filed["description"].toString();
    }
    ada.sync();
}

void HostilePlan::letRun() const
{
    ada("plan run", {{"ref", QJsonArray::fromStringList(ids)}});
}

Forger HostilePlan::signerOf(const User &user)
{
    user.sync();
    Forger signer(user);
    signer.time = Clock::system().now();
    return signer;
}

Piece HostilePlan::piece(qsizetype order, Progress progress, std::int64_t place) const
{
    return {.issue = ids[order].toStdString(),
            .progress = std::move(progress),
            .place = place,
            .criteria = criteriaMark(m_descriptions[order].toStdString())};
}

Piece HostilePlan::anyPiece(qsizetype order, std::int64_t place)
{
    Piece any = piece(
        order, {random.below(3) > 0 ? Progress::Started : static_cast<Progress::State>(random.below(5))},
        place);
    for (int number = 1; number < 40; ++number) {
        if (random.below(3) > 0)
            any.progress.met.push_back(number);
    }
    any.round = random.below(8) == 0 ? 1 : 0;
    if (random.below(8) == 0)
        any.criteria = "agent0z";
    return any;
}

QByteArray HostilePlan::sign(Forger &signer, const Piece &piece)
{
    const std::string word = "agent" + std::to_string(++m_words) + 'z';
    Piece worded = piece;
    worded.actor = word;
    JsonWriter fields = worded.fields().text("note", word).text("name", word);
    if (!piece.progress.isResult())
        fields.text("issue", piece.issue).text("actor", word).text("state", word).number("lease", m_words);
    signer.time += static_cast<std::int64_t>(random.below(1000));
    return signer.sign(piece.progress.isResult() ? RecordKind::Result : RecordKind::Claim, fields);
}

void HostilePlan::misbehave()
{
    for (const User &agent : {builder, tester}) {
        agent.sync();
        agent.comment(random.pick(ids), "agent0z");
        (void)agent.attempt("issue edit",
                            {{"ref", random.pick(ids)}, {"body", QString("- [ ] agent0z\n").repeated(30)}});
    }
    std::array signers{signerOf(builder), signerOf(tester)};
    for (std::int64_t place = 1; place < 10; place += 3) {
        QByteArrayList records;
        for (std::int64_t step = 0; step < 9; ++step) {
            if (random.below(4) > 0)
                records << sign(signers[random.below(3) == 0 ? 1 : 0], anyPiece(step % 3, place + step / 3));
        }
        deliver(records);
    }
}

void HostilePlan::deliver(const QByteArrayList &records) const
{
    if (!records.isEmpty()) {
        m_pusher.pull();
        m_pusher.append("deaddrop/hostile.jsonl", records.join('\n'));
        m_pusher.push();
    }
    must(onHost(ada, "sync"));
}

Reply HostilePlan::onHost(const User &user, const char *operation, const QJsonObject &arguments) const
{
    SessionOptions options = user.options();
    options.clock.now = [this] { return now; };
    return invoke(*must(Session::open(options)), operation, arguments);
}

QJsonValue HostilePlan::firstWait() const
{
    const User copy{world.path("listener"), gk.clone, gk.name};
    QDir(copy.home).removeRecursively();
    copyFolder(gk.home, copy.home);
    return must(onHost(copy, "wait", {{"timeout", 0}}))["arrived"];
}

QByteArray HostilePlan::replies() const
{
    QByteArray all = compactJson(firstWait());
    for (const char *operation : {"issue list", "ready", "board show", "log", "graph", "critical-path",
                                  "blockers", "goal list", "member list", "status", "outbox"})
        all += '\n' + compactJson(must(onHost(gk, operation)));
    for (const QString &id : ids) {
        for (const char *operation : {"issue show", "brief", "impact"})
            all += '\n' + compactJson(must(onHost(gk, operation, {{"ref", id.right(7)}})));
    }
    return all;
}

std::vector<Progress> HostilePlan::heardOn(qsizetype order) const
{
    std::vector<Progress> heard;
    for (const QJsonValue arrival : firstWait().toArray()) {
        if (arrival["kind"] != "progress" || !ids[order].endsWith(arrival["issue"].toString()))
            continue;
        const auto state = progressNamed(arrival["progress"]["state"].toString().toStdString());
        if (!state)
            throw std::runtime_error("a state that is not on the list");
        heard.push_back({*state});
        for (const QJsonValue number : arrival["progress"]["met"].toArray())
            heard.back().met.push_back(number.toInt());
    }
    return heard;
}

void HostilePlan::save() const
{
    copyFolder(ada.home, world.path("saved-home"));
    copyFolder(world.remote(), world.path("saved-remote"));
}

void HostilePlan::restore() const
{
    for (const auto &[copy, original] :
         {std::pair("saved-home", ada.home), std::pair("saved-remote", world.remote())}) {
        QDir(original).removeRecursively();
        copyFolder(world.path(copy), original);
    }
}

} // namespace dd::testing
