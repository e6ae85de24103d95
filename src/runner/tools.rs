//! Finding a language's compiler or interpreter on this computer.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use byeol_tutor::encoding::decode_unmarked;
use byeol_tutor::judge::Source;
use byeol_tutor::languages::{SourceLanguage, Tool};
use byeol_tutor::verdict::Limits;

use super::environment::Environment;
use super::error::RunError;
use super::link::Link;
use super::order::{Bounds, Order};
use super::precautions::Precautions;
use super::private_paths::PrivatePaths;

#[derive(Clone, Debug)]
pub struct Installed {
    pub path: PathBuf,
    /// Its file's name on one line, then how it described itself.
    pub introduction: String,
    /// What it needs to find its own headers and libraries.
    pub environment: Vec<(OsString, OsString)>,
}

/// All that a language needs of this computer.
pub struct Toolchain {
    /// In the order of the language's list.
    pub tools: Vec<Installed>,
    /// What its programs may read when they are confined.
    pub readable: Vec<OsString>,
    pub private_paths: PrivatePaths,
}

impl Toolchain {
    pub fn find(
        source: &Source,
        precautions: &Precautions,
        link: &mut Link,
    ) -> Result<Self, RunError> {
        let (tools, mut places) = (find_all(source.language, link)?, Vec::new());
        for (tool, installed) in source.language.tools.iter().zip(&tools) {
            places.extend(installations(&installed.path));
            if source.classroom && !tool.list_packages.is_empty() {
                let listed = ask(installed, tool.list_packages, link)?.unwrap_or_default();
                places.extend(
                    listed
                        .lines()
                        .map(PathBuf::from)
                        .filter(|folder| folder.is_absolute()),
                );
            }
        }
        Ok(Toolchain {
            tools,
            readable: precautions.readable(&places),
            private_paths: precautions.private_paths.with(places),
        })
    }
}

/// The folder above a tool's `bin`, both as it is named and where its link leads: a Python
/// environment has the two. The user's home is never taken for an installation.
fn installations(tool: &Path) -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_default();
    let installation = |tool: PathBuf| {
        let above = tool
            .parent()
            .filter(|folder| folder.ends_with("bin"))
            .and_then(Path::parent);
        above
            .filter(|above| !home.starts_with(above))
            .map_or(tool.clone(), Path::to_owned)
    };
    [Some(tool.to_owned()), tool.canonicalize().ok()]
        .into_iter()
        .flatten()
        .map(installation)
        .collect()
}

fn find_all(language: &SourceLanguage, link: &mut Link) -> Result<Vec<Installed>, RunError> {
    let mut found: Vec<Installed> = Vec::new();
    for tool in language.tools {
        let installed = match env::var_os(tool.variable).filter(|named| !named.is_empty()) {
            Some(named) => {
                let installed = locate(&named).ok_or(RunError::NamedToolMissing(tool, named))?;
                // If it fails here, it will fail to build too, and then say why.
                introduce(tool, installed.clone(), link)?.unwrap_or(installed)
            }
            None => match found.last().and_then(|before| real_path(tool, before)) {
                Some(path) => Installed {
                    path,
                    ..found[found.len() - 1].clone()
                },
                None => find(tool, link)?,
            },
        };
        found.push(installed);
    }
    Ok(found)
}

fn find(tool: &'static Tool, link: &mut Link) -> Result<Installed, RunError> {
    let mut trouble = RunError::ToolMissing(tool);
    for candidate in tool.names.iter().filter_map(|name| locate(&name.into())) {
        match introduce(tool, candidate, link) {
            Ok(Some(installed)) => return Ok(installed),
            Ok(None) => {}
            Err(blocked @ RunError::Blocked) => trouble = blocked,
            Err(error) => return Err(error),
        }
    }
    Err(trouble)
}

fn locate(name: &OsString) -> Option<Installed> {
    let installed = |path: &Path, environment| {
        let introduction = format!("{}\n", path.file_name().unwrap_or_default().display());
        Installed {
            path: path.to_owned(),
            introduction,
            environment,
        }
    };
    // Visual Studio puts nothing on the PATH, except in its own command prompt.
    #[cfg(windows)]
    if name == "cl"
        && let Some(tool) = find_msvc_tools::find_tool(env::consts::ARCH, "cl.exe")
    {
        return Some(installed(
            tool.path(),
            tool.env().into_iter().cloned().collect(),
        ));
    }
    // Elsewhere, that is the name of a Lisp.
    if name == "cl" && !cfg!(windows) {
        return None;
    }
    Some(installed(
        &std::path::absolute(which::which(name).ok()?).ok()?,
        Vec::new(),
    ))
}

/// None if it is only a placeholder for the tool.
fn introduce(
    tool: &Tool,
    mut installed: Installed,
    link: &mut Link,
) -> Result<Option<Installed>, RunError> {
    // Visual Studio's compiler is known by its name, and has no flag to describe itself.
    let is_msvc = installed
        .path
        .file_stem()
        .is_some_and(|name| name.eq_ignore_ascii_case("cl"));
    if tool.introduce.is_empty() || is_msvc {
        return Ok(Some(installed));
    }
    let Some(answer) = ask(&installed, tool.introduce, link)? else {
        return Ok(None);
    };
    installed.introduction += &answer;
    installed.path = real_path(tool, &installed).unwrap_or(installed.path);
    Ok(Some(installed))
}

/// What a tool prints when it is given these arguments. None if it fails.
fn ask(
    installed: &Installed,
    arguments: &[&str],
    link: &mut Link,
) -> Result<Option<String>, RunError> {
    let order = Order {
        access: None,
        is_traced: false,
        executable: installed.path.clone().into(),
        arguments: arguments.iter().map(OsString::from).collect(),
        folder: None,
        input_folder: None,
        patience: None,
        environment: Environment::of_a_question(),
        bounds: Bounds {
            limits: Limits::new(Duration::from_secs(10), 2048),
            output_bytes: 1 << 20,
            is_solution: false,
            has_quota: false,
        },
    };
    match link.run(order, &[]) {
        Ok((answer, _)) if answer.succeeded() => Ok(Some(
            decode_unmarked(&answer.stdout).into_owned() + &answer.stderr,
        )),
        Ok(_) | Err(RunError::CannotStart(..)) => Ok(None),
        Err(error) => Err(error),
    }
}

fn real_path(tool: &Tool, described: &Installed) -> Option<PathBuf> {
    let path = (tool.path_in)(described.introduction.split_once('\n')?.1)?;
    which::which(path).ok()
}
