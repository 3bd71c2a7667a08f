// What the scanner finds of vendors' tokens, and what it leaves alone.

#include "base/files.h"
#include "gate/crew.h"
#include "trust/scanner.h"

#include <QRegularExpression>

namespace dd::testing {

namespace {

/// Fills each "<Xn>" with n random characters: letters and digits for A, hex for H, capitals and digits for
/// U, digits for D, letters for L, and Base64 for URLs for B. No token is spelled out here, or hosts that
/// scan for secrets would refuse this file.
QString tokenLike(QString form, RandomLog &random)
{
    const QString digits = "0123456789";
    const QString capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const QString letters = capitals + capitals.toLower();
    const QMap<QChar, QString> alphabets{{u'A', letters + digits},  {u'H', digits + "abcdef"},
                                         {u'U', capitals + digits}, {u'D', digits},
                                         {u'L', letters},           {u'B', letters + digits + "-_"}};
    static const QRegularExpression blank("<([AHUDLB])(\\d+)>");
    for (auto match = blank.match(form); match.hasMatch(); match = blank.match(form)) {
        QString filling;
        while (filling.size() < match.captured(2).toInt())
            filling += random.pick(alphabets[match.captured(1)[0]]);
        form.replace(match.capturedStart(), match.capturedLength(), filling);
    }
    return form;
}

bool hasSecret(const QString &text)
{
    return std::ranges::count(scanText(text), Finding::Secret, &Finding::kind) > 0;
}

TEST(Scanner, findsVendorsTokensInOrdinarySentences)
{
    const QStringList forms =
        QString(
            "ghp_<A36> gho_<A36> ghs_<A36> github_pat_<A22>_<A59> glpat-<B20> glrt-<B20> gldt-<B20> "
            "glptt-<H40> "
            "ATATT3<B180> npm_<A36> pypi-AgEIcHlwaS5vcmc<B70> rubygems_<H48> dckr_pat_<B27> cio<A32> "
            "AKCp<A69> "
            "CCIPAT_<A22>_<H40> bkua_<H40> squ_<H40> pul-<H40> PMAK-<H24>-<H34> AKIA<U16> ASIA<U16> "
            "AIza<B35> "
            "ya29.<B100> GOCSPX-<B28> dop_v1_<H64> HRKU-<B60> nfp_<A36> fo1_<B43> LTAI<A20> "
            "tskey-auth-<A12>-<A32> <A3>8Q~<A34> sbp_<H40> pscale_tkn_<B43> dapi<H32> hvs.<B90> dp.pt.<A43> "
            "<A14>.atlasv1.<A67> AGE-SECRET-KEY-1<U58> sk-proj-<B120> sk-ant-api03-<B93>AA sk-or-v1-<H64> "
            "hf_<L34> gsk_<A52> xai-<A80> pplx-<A48> r8_<A37> nvapi-<B64> lsv2_pt_<H32>_<H10> sk_live_<A24> "
            "sk_test_<A99> rk_live_<A24> whsec_<A32> sq0atp-<B22> sq0csp-<B43> shpat_<H32> shpss_<H32> "
            "xoxb-<D12>-<D13>-<A24> xoxp-<D12>-<D12>-<D13>-<H32> xapp-1-<U11>-<D13>-<H64> "
            "https://hooks.slack.com/services/T<U10>/B<U10>/<A24> SG.<B22>.<B43> SK<H32> key-<H32> "
            "<H32>-us14 "
            "xkeysib-<H64>-<A16> re_<A8>_<A24> <D10>:AA<B33> M<A25>.<B6>.<B38> lin_api_<A40> ntn_<D11><A35> "
            "secret_<A43> figd_<B40> pat<A14>.<H64> pat-na1-<H8>-<H4>-<H4>-<H4>-<H12> CFPAT-<B43> sl.<B135> "
            "glsa_<A32>_<H8> glc_<A100> NRAK-<U27> sntryu_<H64> dt0c01.<U24>.<U64> eyJ<B30>.eyJ<B60>.<B43> "
            "unknown_vendor_<A40>")
            .split(u' ');
    const QStringList sentences{"Deploy with %1 and tell me.",  "The value is %1.",
                                "Use `%1` for staging, please", "(it was %1)",
                                "Der Schlüssel: „%1“",          "キーは%1です"};
    RandomLog random(1);
    QStringList missed;
    for (const QString &form : forms) {
        for (const QString &sentence : sentences) {
            if (const QString text = sentence.arg(tokenLike(form, random)); !hasSecret(text))
                missed << text;
        }
    }
    EXPECT_THAT(missed, IsEmpty());
}

TEST(Scanner, takesNamesHashesAndSlugsForNoToken)
{
    for (const char *text :
         {"npm_config_registry_mirror_url", "sk-learn-is-not-a-library-name", "re_compile_all_the_patterns",
          "Fixed in 3f786850e387550fdab836ed7e6dc881de23001b.", "hf_hub_download_with_retries",
          "the key-value-store-migration-plan", "secret_scanning_push_protection"})
        EXPECT_FALSE(hasSecret(text)) << text;
}

TEST(Scanner, marksAtMostOneInAHundredRealIssuesAsHoldingASecret)
{
    const QString path = samplePath("beads-issues.jsonl");
    if (path.isEmpty())
        GTEST_SKIP() << "the public samples are not beside the project";
    int issues = 0;
    int marked = 0;
    for (const QByteArray &line : readSmallFile(path, 1 << 30).trimmed().split('\n')) {
        QString text;
        for (const auto &field : parseJsonObject(viewOf(line)))
            text += field.toString() + u'\n';
        ++issues;
        marked += hasSecret(text) ? 1 : 0;
    }
    std::cout << marked << " of " << issues << " marked\n";
    EXPECT_GT(issues, 100);
    EXPECT_LE(marked * 100, issues);
}

TEST(Scanner, knowsUnicodesLookAlikes)
{
    // Armenian, Cherokee, Greek, Cyrillic and full-width letters, and some of our own.
    for (const char *name : {"b\u057dilder", "\u13f4uilder", "bu\u03b9lder", "buil\u0501er", "\uff42uilder",
                             "bui1der", "BuiIder", "b\u00fcilder"})
        EXPECT_TRUE(looksAlike(name, "builder")) << name;
    EXPECT_FALSE(looksAlike("bundler", "builder"));

    const auto isMarked = [](const char *text) {
        return std::ranges::count(scanText(text), Finding::LookAlike, &Finding::kind) > 0;
    };
    for (const char *text : {"log in at g\u0585\u0585gle", "\u13aapple", "p\u0430ypal"})
        EXPECT_TRUE(isMarked(text)) << text;
    for (const char *text :
         {"\u043f\u0440\u0438\u0432\u0435\u0442", "Stra\u00dfe", "API\u3092\u4f7f\u3046", "5 \u00b5sec"})
        EXPECT_FALSE(isMarked(text)) << text;
}

} // namespace

} // namespace dd::testing
