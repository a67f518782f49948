import{createRequire as __requireFrom}from'node:module';const require=__requireFrom(import.meta.url);
import{agentOption,initAgent}from"./chunk-SG3ZEV57.js";import"./chunk-HXNPAQ2Y.js";import{addSettingGroups,addSettings,givenSettings}from"./chunk-WR7DV2VB.js";import{ticketServices}from"./chunk-2ZYYSZX7.js";import"./chunk-SLMA2POG.js";import{printJson,progress}from"./chunk-LKH3Z4CU.js";import{describeHistory,runLoop}from"./chunk-M6HGQSDN.js";import{rememberSandbox,
withTrust}from"./chunk-FOYND227.js";import"./chunk-HVSK5HOM.js";import"./chunk-4NQQSNRN.js";import{findProgram}from"./chunk-7OD3OYJ4.js";import"./chunk-QQNNWVUD.js";import{deadlineOf,hasCredentials,knownSecrets,localRunner,openFolderTree,openModels,repositoryRoot,sandboxFault}from"./chunk-ETC7BAMA.js";import"./chunk-374QP53S.js";import"./chunk-TWYO76VR.js";
import"./chunk-FMKO27MW.js";import"./chunk-6NAKRS5C.js";import"./chunk-6CO2NSSY.js";import{CONFIG_VERSION,DEFAULT_CONFIG_PATH,MAX_PROJECTS,SANDBOX_COMMANDS,resolveSettings}from"./chunk-N5GAUDPX.js";import"./chunk-JD4FGL3K.js";import{casesOf,commandFailed,hitsByPath,openRuns,paragraphs,remedyFor,runnerOf,section,settingsOf,testName}from"./chunk-XQNAPSBG.js";import{
isKind,openFolder,prefixOf,textOf}from"./chunk-GSV52UTW.js";import{clipEnd,clipMiddle,clipOutput,count,countLines,countOutcomes,failureLines}from"./chunk-KERNFLVS.js";import"./chunk-NTQTCCZI.js";import{logSafe}from"./chunk-AHYHB7SJ.js";import{redactor}from"./chunk-JTE2676O.js";import"./chunk-I2VXEC4T.js";import{STACKS,nestedProjects,shellPath,stringify}from"./chunk-EEFY6IMI.js";
import{SetupError,external_exports}from"./chunk-PHWECW5N.js";import"./chunk-QW43FENN.js";import{lstatSync,mkdirSync,writeFileSync}from"node:fs";import{dirname,join}from"node:path";var NO_PRODUCT=/(?:^|\/)(?:\.[^/]+|_?examples?|samples?|demos?|docs?|fuzz|bench(?:es|marks?)?|templates?|playgrounds?|_*fixtures?_*|buildSrc)(?:\/|$)/i;async function discover(repository,isInstalled){let found=[];for(let stack of STACKS.values()){let own=[],nested=nestedProjects(repository,stack.manifests).filter(directory=>!NO_PRODUCT.test(directory)&&!isKind(`${directory}/`,"test-support","insta\
lled","generated"));for(let directory of[".",...nested.toSorted()]){let detected=own.some(outer=>outer.hasTests&&directory.startsWith(prefixOfFound(outer))&&outer.covers?.(directory.slice(prefixOfFound(outer).length)))?null:await stack.detect(repository.open(directory),isInstalled);detected&&own.push({...detected,directory})}found.push(...own)}let tested=found.filter(({hasTests})=>hasTests);return(tested.
length>0?tested:found.filter(({directory})=>directory===".")).slice(0,MAX_PROJECTS)}function prefixOfFound({directory}){return prefixOf({"working-directory":directory})}function sharedSetup(found){let commands=found.flatMap(({workspace})=>workspace?workspace.directory==="."?workspace.setup:`(cd ${shellPath(workspace.directory)} && ${workspace.setup})`:[]);return commands.length>0?{"setup-command":[
...new Set(commands)].join(" && ")}:{}}function entryOf({directory,settings}){return{"working-directory":directory,...settings}}function checkSettings(found){let[first]=found;return first?found.length>1||first.workspace?{...sharedSetup(found),projects:found.map(entryOf)}:first.directory==="."?first.settings:entryOf(first):{}}async function verifyProject(found,verifying){let first=await verify(found,verifying),best=first;for(let settings of found.alternatives??[]){if(best.level!=="failed")break;best=await verify({...found,settings},verifying)}return best.level==="failed"?first:best}async function verify(found,{tree,settings,runner,progress:progress2}){let[project={"working-directory":"."}]=resolveSettings({projects:[entryOf(
found)]}).projects??[],runs=openRuns(settingsOf(project,settings),runnerOf(project,runner),null);runs.review(tree,[]);let commands={...found.settings},where=found.directory==="."?"":` in ${found.directory}`;progress2(`Installing and running the tests${where}: ${commands["test-command"]}`);let tests=await runs.observer("test")(tree),cases=casesOf(tests),passing=cases.filter(({outcome})=>outcome==="\
passed"),problem=tests.problem??whyNoPass(tests,cases),lacking=(await tree.paths()).includes(".gitmodules")?" If it needs a submodule, fetch that in setup-command: a scratch copy has none.":"";if(problem)return{level:"failed",summary:problem+lacking,output:tests.output,settings:commands,passing};let failing=countOutcomes(cases).failed,notes=cases.length===0?["the tests pass, by exit code alone"]:[
count(cases.length,"test")];failing>0&&notes.push(`${failing} already failing`),failing===0&&commandFailed(tests)&&notes.push(`but the command exits with ${tests.exitCode}, so measure will not trust it`);let leftOut=[],keep=(name,fault,note)=>{if(fault===null)return void notes.push(note);leftOut.push(`${name==="lint"?"Lint":"Coverage"} is left out. ${fault}`),delete commands[`${name}-command`],delete commands[`${name}\
-report`]};if(commands["coverage-report"]){let run=await runs.observer("coverage")(tree),{linesFound}=countLines((await hitsByPath(run,tree,found.directory)).values());keep("coverage",run.problem??(linesFound>0?null:"Its report has no line of any tracked file."),"coverage read")}if(commands["lint-command"]){progress2(`Running the linter${where}: ${commands["lint-command"]}`);let run=await runs.observer(
"lint")(tree),findings=run.reports.flatMap(report2=>report2.findings).length,failsAnyway=findings===0&&commandFailed(run)?`${commands["lint-command"]} fails already.`:null;keep("lint",run.problem??failsAnyway,findings>0?count(findings,"lint finding"):"lint clean")}return{level:cases.length>0?"named":"exit-code",summary:[`${notes.join(", ")}.`,...leftOut].join(" "),output:"",settings:commands,passing}}
function whyNoPass(run,cases){if(run.reports.length===0?!commandFailed(run):cases.some(({outcome})=>outcome==="passed"))return null;let failure=cases.find(({outcome})=>outcome==="failed"),remedy=remedyFor(`${failure?.message}
${run.output}`)??(failure?`The first failure: ${reasonIn(failure.message)}`:"");return`${run.reports.length===0?`The tests exited with ${run.exitCode}.`:failure?"No test passed.":"No test ran."} ${remedy}`.trim()}function reasonIn(message){let[line=""]=(failureLines(message,4e3)||message).split(`
`);return`${clipEnd(line.replace(/^E {3}/,"").trim(),300)}.`}var MAX_ROUNDS=4,MAX_LISTED=300,MAX_SAMPLED=10,SOURCES=[/^\.github\/workflows\/(?!issuegate).*\.ya?ml$|^\.(?:gitlab-ci|travis|circleci\/config)\.yml$/,/(?:^|\/)(?:contributing|development|hacking|testing)(?:\.\w+)?$/i,/^(?:(?:gnu)?makefile|justfile|tox\.ini|noxfile\.py|cmakelists\.txt|gemfile|composer\.json|package\.json|pyproject\.toml|pom\.xml)$/i,/^readme(?:\.\w+)?$/i],SYSTEM=`Work out the shel\
l commands that install a project and run its tests, from its CI workflows, its contributing guide and its files.

They run under bash in a fresh copy of the repository, in a sandbox on Linux. There is no root, no system package manager and no service. Only setup-command has the network, and whatever it installs must go into the copy or into $HOME.
test-command must run the project's own tests and have the runner write a report that names each: JUnit XML, TAP, Jest's JSON, the output of go test -json or of cargo test. Never write the report by other means, and never edit the project's files.
Add coverage only if it costs little: the same command writes lcov, Cobertura, JaCoCo or a Go profile.

Reply with JSON: "setup-command" (null for none), "test-command", "test-report" (a glob), "coverage-report" (a glob, or null), and "give-up": null, or the reason why these tests cannot run so.`,optional=external_exports.string().nullish(),replySchema=external_exports.object({"setup-command":optional,"test-command":optional,"test-report":optional,"coverage-report":optional,"give-up":optional});async function propose(found,tried,proposing){
let{asker,signal,tree}=proposing,material=await materialOf(found,tree,asker.room*.6),failure=tried&&`${JSON.stringify(tried.settings)}
${tried.summary}
${clipOutput(tried.output,3e3)}`,kept,{reason}=await runLoop({criteria:[{name:"runs",weight:1,description:""}],maxIterations:MAX_ROUNDS,targetScore:10,signal,identity:draft=>JSON.stringify(draft),essence:draft=>JSON.stringify(draft),async generate(history){let prompt=paragraphs(`The commands run in the folder ${found.directory}.`,material,failure&&section("usual-commands-that-did-not-do",failure),
describeHistory(history,draft=>JSON.stringify(draft),asker.room*.2)),subject=[tree.id,found.directory,history.map(({draft})=>draft)],answer=await asker.json({purpose:"commands",subject,system:SYSTEM,prompt},replySchema);if(!answer.ok)return{kind:"fault",fault:answer.fault};let{"give-up":why,...commands}=answer.value;return why||!commands["test-command"]?.trim()?{kind:"gave-up",reason:why||"It prop\
osed no test command."}:{kind:"draft",draft:Object.fromEntries(Object.entries(commands).filter(([,value])=>value?.trim()))}},async verify(settings){let{passed,result}=await attempt({...found,settings},proposing);return passed&&(kept=result),{gates:[{name:"tests",passed,summary:result.summary,detail:result.output}]}},criticise:()=>Promise.resolve({ok:!0,value:{defects:[],scores:[{criterion:"runs",score:10}],
veto:null}}),onRound:({number,gates})=>proposing.progress(`Proposal ${number}: ${gates[0]?.summary}`)});return kept??reason.replace(" Raise max-iterations to go further.","")}async function attempt(found,proposing){let{projects}=resolveSettings({projects:[entryOf(found)]}),runner=proposing.openRunner({...proposing.settings,projects});try{let result=await verify(found,{...proposing,runner}),refused=summary=>({
passed:!1,result:{...result,summary}});return result.level!=="named"?refused(result.level==="failed"?result.summary:"No report names a test."):await comeFromSource(found,result.passing,{...proposing,runner})?{passed:!0,result}:refused("The report does not come from running the repository's tests.")}finally{runner.close()}}async function comeFromSource(found,passing,{runner,...verifying}){for(let test of passing.
slice(0,MAX_SAMPLED)){let[word]=(test.name.match(/[\p{L}\d_]+/gu)??[]).toSorted((a,b)=>b.length-a.length),{matches}=word?await verifying.tree.search(word):{matches:[]},holders=matches.filter(({path})=>!isKind(path,"prose","workflow","check-settings"));if(holders.length===0)continue;let files=Object.fromEntries(holders.map(({path})=>[path,""]));return!(await verify(found,{...verifying,runner:{run:request=>runner.
run({...request,files})},progress:()=>{}})).passing.some(other=>testName(other)===testName(test))}return!1}async function materialOf({directory},tree,room){let repository=await openFolder(tree,""),folder=repository.open(directory),paths=SOURCES.flatMap(pattern=>[...folder.paths.filter(path=>pattern.test(path)).map(path=>prefixOf({"working-directory":directory})+path),...repository.paths.filter(path=>pattern.
test(path))]),chosen=[...new Set(paths)].slice(0,12),texts=await Promise.all(chosen.map(async path=>section("file",`${path}
${clipMiddle(await repository.read(path),Math.min(8e3,room/(chosen.length+1)))}`))),shallowFirst=folder.paths.toSorted((a,b)=>a.split("/").length-b.split("/").length).slice(0,MAX_LISTED);return paragraphs(section("paths",clipEnd(shallowFirst.toSorted().join(`
`),room/(chosen.length+1))),...texts)}var PLACEHOLDER_ACTION="OWNER/issuegate@v0",PERMISSIONS=`permissions:
  contents: read
  issues: read
  pull-requests: write # the comment
  statuses: write # the commit status to require`,SANDBOX_STEP={name:"Install the sandbox",run:`${SANDBOX_COMMANDS.join(`
`)}
`};function gateWorkflow(action,found,inputs={}){return`# Audits each pull request against its issue. Settings are in .github/issuegate.yml.
name: issuegate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]
  issue_comment:
    types: [created, edited, deleted]
  issues:
    types: [edited]
  merge_group:

${PERMISSIONS}

jobs:
  audit:
    # A comment starts a runner only if it may be a command, or a maintainer's amendment to an issue.
    if: >-
      github.event_name != 'issue_comment' || (
        github.event.issue.state == 'open' && github.event.comment.user.type != 'Bot' && (
          contains(github.event.comment.body, '/issuegate') ||
          contains(github.event.changes.body.from, '/issuegate') ||
          (!github.event.issue.pull_request && github.event.comment.author_association != 'NONE')
        )
      )
    # A push cancels the audit of the push before it. No other event cancels a run, or can be cancelled.
    concurrency:
      group: \${{ github.workflow }}-\${{ (github.event.action == 'opened' || github.event.action == 'synchronize') && github.ref || github.run_id }}
      cancel-in-progress: true
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
${found.length>0?`      # Run nothing of the pull request's in a step here: setup-command installs it inside the sandbox.
${toolchainSteps(found)}`:""}${actionStep(action,inputs)}
      - name: Keep the suggested patch
        if: \${{ !cancelled() && steps.issuegate.outputs.patch-path != '' }}
        uses: actions/upload-artifact@v7
        with:
          name: issuegate-patch-\${{ github.run_attempt }}
          path: \${{ steps.issuegate.outputs.patch-path }}
`}function forksWorkflow(action,inputs={}){return`# Audits pull requests from forks and Dependabot, whose own runs get no key, and sets the same commit status.
# Their code is read and never run: add no checkout here. Each audit can cost up to max-cost.
name: issuegate for forks

on:
  workflow_run:
    workflows: [issuegate]
    types: [completed]

${PERMISSIONS}

jobs:
  audit:
    if: >-
      github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.conclusion != 'cancelled' && (
        github.event.workflow_run.head_repository.full_name != github.repository ||
        github.event.workflow_run.actor.login == 'dependabot[bot]'
      )
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
${actionStep(action,inputs)}
`}function configFile(action,found,trackers=""){let[,repository,folder,ref]=/^([^/]+\/[^/]+)(.*)@(.+)$/.exec(action)??[],schema=ref&&`https://raw.githubusercontent.com/${repository}/${ref}${folder}/issuegate.schema.json`,names=[...new Set(found.map(({name})=>name))].join(", "),checks=names?`# For ${names}. Try these with: issuegate measure
${stringify(checkSettings(found),{lineWidth:0,aliasDuplicateObjects:!1})}`:`# To give the audit your test results, set these and install bubblewrap in the workflow.
# setup-command: make deps
# test-command: make test
`;return`${schema?`# yaml-language-server: $schema=${schema}
`:""}# The Action reads this file from the default branch.
version: ${CONFIG_VERSION}

# Add partial or unknown for a stricter gate, or say never to only report.
fail-on: [missing${names&&", regression"}]

${trackers&&`${trackers}
`}${checks}
${names?"":"# "}prove: true # run the old and the new code: the issue's examples, and a search for regressions
# repair: true # suggest a verified patch for what is unmet
`}function toolchainSteps(found){let steps=found.flatMap(({toolchain})=>toolchain),once=steps.filter((step,at)=>steps.findIndex(({uses,run})=>uses===step.uses&&run===step.run)===at);return stringify([...once,SANDBOX_STEP],{lineWidth:0}).replace(/^(?=.)/gm,"      ")}function actionStep(action,inputs){let more=Object.entries(inputs).map(([name,value])=>`
          ${name}: ${value}`);return`      - id: issuegate
        uses: ${action}${action===PLACEHOLDER_ACTION?" # OWNER is the account that hosts your copy of issuegate":""}
        with:
          api-key: \${{ secrets.ANTHROPIC_API_KEY }}${more.join("")}`}var LAYOUTS=[[/^specs\/\d[^/]*\/spec\.md$/,"specs/*/spec.md"],[/^\.kiro\/specs\/[^/]+\/(?:requirements|bugfix)\.md$/,".kiro/specs"],[/^openspec\/.*\/spec\.md$/,"openspec"]];function trackerSetup(paths,services){let used=services.filter(({prefixes})=>prefixes.length>0),specs=LAYOUTS.filter(([layout])=>paths.some(path=>layout.test(path))).map(([,glob])=>glob),settings={...Object.fromEntries(used.map(
({prefixSetting,prefixes})=>[prefixSetting,prefixes])),...specs.length>0&&{"spec-paths":specs}},chosen=Object.keys(settings).length>0?`# Where else requirements are kept.
${stringify(settings)}`:"",gherkin=specs.length===0&&paths.some(path=>path.endsWith(".feature")),inputs=Object.fromEntries(used.flatMap(service=>Object.entries(service.inputs))),stored=Object.values(inputs).map(value=>value.replace(/^\W+(vars|secrets)\.(\w+)\W+$/,(_,kind,name)=>`gh ${kind==="vars"?"variable":"secret"} set ${name}`)),flags=services.map(({name,prefixSetting})=>`--${prefixSetting} KE\
Y for ${name}`).join(" or ");return{inputs,prefixes:Object.fromEntries(used.map(({prefixSetting,prefixes})=>[prefixSetting,`[${prefixes.join(", ")}]`])),flags:used.map(({prefixSetting,prefixes})=>` --${prefixSetting} ${prefixes.join(",")}`).join(""),config:chosen+(gherkin?`# spec-paths: ['*.feature'] # hold a change to the scenarios that it names or edits
`:""),steps:[used.length>0?`Store the tracker's sign-in: ${stored.join("; ")}`:`If your tickets are not on GitHub, run this again with ${flags}.`]}}function stepToComplete(path,text,{inputs,prefixes}){let isConfig=path===DEFAULT_CONFIG_PATH,lacking=Object.entries(isConfig?prefixes:inputs).filter(([name])=>!new RegExp(`^\\s*${name}:`,"m").test(text));if(lacking.length===0)return null;let lines=lacking.
map(([name,value])=>`
     ${name}: ${value}`).join("");return`Add to ${path}${isConfig?"":", under the issuegate step's with"}:${lines}`}var ACTION_REF=/^\w[\w.-]*\/[\w./-]+@\w[\w./-]*$/,GATE_WORKFLOW=".github/workflows/issuegate.yml",FORKS_WORKFLOW=".github/workflows/issuegate-forks.yml",MAX_PROPOSALS=3,SHOWN_OUTPUT=1500;function addInitCommand(program){let command=program.command("init").description("Write this repository's workflow and config, and try its commands once; never overwrites").option("--action <ref>","Where your copy\
 of the action is, as owner/repo@ref",PLACEHOLDER_ACTION).option("--forks","Also write the workflow that audits forks and Dependabot").addOption(agentOption("Only register the server, the hook and a skill with this coding agent").conflicts("forks")).option("--no-verify","Do not run the commands").option("--json","Print the result as JSON").addHelpText("after",`
--sandbox is remembered for this checkout. A model is asked only when the usual commands report no test.`);addSettings(command,ticketServices(resolveSettings({}),{}).map(({prefixSetting})=>prefixSetting)),addSettingGroups(command,["Sandbox","Model","Limits"]),command.action(options=>options.agent?initAgent(options.agent,options.json):init(options,givenSettings(command)))}async function init(options,given){
let{action}=options;if(!ACTION_REF.test(action))throw new SetupError("Give --action as owner/repo@ref, such as my-org/issuegate@v0.");let root=await repositoryRoot(process.cwd()),settings=resolveSettings(withTrust(given,root,process.env)),notices=[];if(given.sandbox){let mark=rememberSandbox(settings.sandbox,root,process.env);settings.sandbox==="none"&&notices.push(`Commands in this checkout now r\
un with no sandbox; ${mark} says so. To undo it: issuegate init --sandbox bubblewrap`)}let filesFor=(found,trackers)=>Object.entries({[GATE_WORKFLOW]:gateWorkflow(action,found,trackers.inputs),...options.forks&&{[FORKS_WORKFLOW]:forksWorkflow(action,trackers.inputs)},[DEFAULT_CONFIG_PATH]:configFile(action,found,trackers.config)}),{tree,close}=await openFolderTree(root);try{let found=await discover(
await openFolder(tree,""),name=>findProgram(name,process.env,root)!==void 0),trackers=trackerSetup(await tree.paths(),ticketServices(settings,{})),written=[],kept=[];for(let[path,text]of filesFor(found,trackers))(create(root,path,text)?written:kept).push(path);for(let path of[DEFAULT_CONFIG_PATH,GATE_WORKFLOW,FORKS_WORKFLOW]){let text=await textOf(tree,path),step=text&&stepToComplete(path,text,trackers);
step&&trackers.steps.push(step)}let checked=found.map(project=>({project,verified:null})),isUntried=given.sandbox&&await textOf(tree,DEFAULT_CONFIG_PATH)===configFile(action,found,trackers.config);if(options.verify&&(written.includes(DEFAULT_CONFIG_PATH)||isUntried)){checked=await tryCommands(found,{tree,root,settings,notices});let files=filesFor(checked.map(({project})=>project),trackers);for(let[
path,text]of files)written.includes(path)&&writeFileSync(join(root,path),text)}let forks=options.forks||await textOf(tree,FORKS_WORKFLOW)!=="",next=nextSteps({action,forks},checked,written.length>0,trackers);report(checked,{written,kept,notices,next},options)}finally{close()}}async function tryCommands(found,{tree,root,settings,notices}){let signal=deadlineOf(settings),hasModel=hasCredentials(settings,
process.env),checked=found.map(project=>({project,verified:null}));if(found.length===0&&!hasModel)return checked;let fault=await sandboxFault(settings,signal);if(fault)return notices.push(fault),checked;let{"setup-command":shared,projects}=resolveSettings({...sharedSetup(found),projects:found.map(entryOf)}),verifying={tree,settings:{...settings,"setup-command":shared},progress},runner=localRunner(
{...verifying.settings,projects},root,signal);try{for(let each of checked)each.verified=await verifyProject(each.project,{...verifying,runner});notices.push(...runner.notices())}finally{runner.close()}let unknown={name:"a project of another kind",directory:".",hasTests:!0,toolchain:[],settings:{}},lacking=found.length>0?checked.filter(({verified})=>verified?.level!=="named"):[{project:unknown,verified:null}];
if(hasModel&&lacking.length>0&&settings.sandbox==="none")notices.push("No model was asked for commands, since its commands run only in a sandbox.");else if(hasModel){let models=openModels(settings,{env:process.env,signal,redact:redactor(knownSecrets(settings,process.env))}),openRunner=own=>localRunner(own,root,signal);for(let each of lacking.slice(0,MAX_PROPOSALS)){let where=each.project.directory===
"."?"":` in ${each.project.directory}`;progress(`Asking ${models.name} how to run the tests${where}`);let proposal=await propose(each.project,each.verified,{...verifying,asker:models.asker,signal,openRunner});typeof proposal=="string"?notices.push(`The model found no commands that run the tests${where}. ${proposal}`):(each.verified={...proposal,summary:`${proposal.summary} A model proposed these c\
ommands: read them, and add their toolchain to the workflow.`},each.project===unknown&&checked.push(each))}notices.push(...models.notices())}return checked.map(({project,verified})=>({project:{...project,settings:verified?.settings??project.settings},verified}))}function report(checked,result,{json}){let{written,kept,notices,next}=result,projects=checked.map(({project:{directory,name},verified})=>({
directory,stack:name,verified:verified&&verified.level!=="failed",summary:verified?.summary??null,output:clipOutput(verified?.output??"",SHOWN_OUTPUT)}));if(json)return printJson({stack:projects[0]?.stack??null,projects,...result});let lines=[...projects.length===0?["Found no tests to run, so the audit will only read."]:[],...projects.flatMap(({directory,stack,verified,summary,output})=>[`Found ${stack}${directory===
"."?"":` in ${directory}`}.`,...summary?[`  ${verified?"\u2713":"\u2717"} ${summary}`]:[],...output?[output.replace(/^/gm,"    ")]:[]]),...notices,"",...written.map(path=>`Wrote ${path}`),...kept.map(path=>`Kept ${path}, which exists. Delete it to have it written again.`),`
Next:`,...next.map((step,index)=>`${index+1}. ${step}`)];process.stdout.write(`${logSafe(lines.join(`
`))}
`)}function create(root,path,text){let target=join(root,path);try{return lstatSync(target,{throwIfNoEntry:!1})?!1:(mkdirSync(dirname(target),{recursive:!0}),writeFileSync(target,text,{flag:"wx"}),!0)}catch(error){let{code}=error;throw new SetupError(`Cannot write ${path} (${code}). Make ${dirname(path)} a folder that you can write to.`)}}function nextSteps({action,forks},checked,wrote,trackers){let sameAction=action===
PLACEHOLDER_ACTION?"":` --action ${action}`;return[wrote&&action===PLACEHOLDER_ACTION&&"Replace OWNER in the new files with the account that hosts your copy of issuegate: it has no published home.",checked.some(({verified})=>verified?.level==="failed")&&`Correct the commands that failed in ${DEFAULT_CONFIG_PATH}, and try them with: issuegate measure`,...new Set(checked.map(({project})=>project.advice)),
"Store the model key: gh secret set ANTHROPIC_API_KEY",...trackers.steps,"Merge these files into the default branch. The config applies from then on.",!forks&&`If forks or Dependabot open pull requests here, run: issuegate init --forks${sameAction}${trackers.flags}`,'Require the commit status "issuegate" in the branch rules, and put .github/ under CODEOWNERS.'].filter(step=>!!step)}export{addInitCommand};
