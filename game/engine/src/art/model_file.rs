//! A glTF file, the files that it names, and the changes without which the engine misreads it.

use super::pictures::without_webp;
use data_url::DataUrl;
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};
use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

/// Extensions that change how data is stored, so that a file that needs one cannot be read without it.
const PACKINGS: [&str; 5] = [
    "KHR_draco_mesh_compression",
    "EXT_meshopt_compression",
    "KHR_meshopt_compression",
    "KHR_mesh_quantization",
    "KHR_texture_basisu",
];

/// A `.gltf` or `.glb` file.
pub struct ModelFile {
    path: PathBuf,
    json: Value,
    /// The binary part of a `.glb`.
    blob: Vec<u8>,
}

/// A buffer or a picture that lies in a file of its own.
pub struct Link {
    /// `buffers` or `images`, and its place in that list.
    entry: (&'static str, usize),
    /// That file.
    pub path: PathBuf,
}

fn list<'a>(json: &'a mut Value, name: &str) -> &'a mut [Value] {
    json.get_mut(name).and_then(Value::as_array_mut).map_or(&mut [], |it| it)
}

/// Adds an entry to a list of the document, and gives its place.
fn push(json: &mut Value, name: &str, entry: Value) -> usize {
    let mut entries = list(json, name).iter_mut().map(Value::take).collect::<Vec<_>>();
    entries.push(entry);
    let place = entries.len() - 1;
    json[name] = entries.into();
    place
}

impl ModelFile {
    /// Reads the bytes of the file at a path. The error says what to do.
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self, String> {
        let damaged = |error: &dyn std::fmt::Display| {
            format!("it is not a whole glTF 2 file ({error}); download or export it again")
        };
        let (text, blob) = if bytes.starts_with(b"glTF") {
            let glb = gltf::Glb::from_reader(bytes).map_err(|it| damaged(&it))?;
            (glb.json, glb.bin.unwrap_or_default().into_owned())
        } else {
            (bytes.into(), Vec::new())
        };
        let mut json: Value =
            serde_json::from_str(&encoding_rs::UTF_8.decode(&text).0).map_err(|it| damaged(&it))?;
        let required =
            json.as_object_mut().and_then(|it| it.remove("extensionsRequired")).unwrap_or_default();
        if let Some(packing) = PACKINGS
            .iter()
            .find(|&&it| required.as_array().is_some_and(|all| all.contains(&it.into())))
        {
            return Err(format!(
                "it is packed with {packing}; export it again without compression"
            ));
        }
        for texture in list(&mut json, "textures") {
            if let Some(source) = texture.pointer("/extensions/EXT_texture_webp/source").cloned() {
                texture["source"] = source;
            }
        }
        // All that follows takes the document's shape for granted.
        let root = serde_json::from_value(json.clone()).map_err(|it| damaged(&it))?;
        gltf::Document::from_json(root).map_err(|it| damaged(&it))?;
        Ok(Self { path: path.into(), json, blob })
    }

    /// Each buffer and image that has a URI.
    fn uris(&self) -> impl Iterator<Item = ((&'static str, usize), &str)> {
        ["buffers", "images"].into_iter().flat_map(|kind| {
            let entries = self.json[kind].as_array().into_iter().flatten().enumerate();
            entries.filter_map(move |(place, entry)| Some(((kind, place), entry["uri"].as_str()?)))
        })
    }

    /// The files that it needs. Each is looked for from its own folder, and then from those above.
    pub fn links(&self, exists: impl Fn(&Path) -> bool) -> Result<Vec<Link>, String> {
        let mut links = Vec::new();
        for (entry, uri) in self.uris().filter(|(_, uri)| !uri.starts_with("data:")) {
            let name = percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/");
            // An exporter may leave the path that the file had on the artist's machine.
            let is_absolute = name.starts_with('/') || name.contains(':');
            let name =
                if is_absolute { name.rsplit('/').next().unwrap_or_default() } else { &name };
            let mut places = self.path.ancestors().skip(1).map(|folder| folder.join(name));
            let path = places.find(|it| exists(it)).ok_or_else(|| {
                let noun = if entry.0 == "images" { "texture" } else { "data" };
                let expected = self.path.with_file_name(name);
                format!(
                    "its {noun} file {} is missing; put it there, or export one .glb that holds it",
                    expected.display()
                )
            })?;
            links.push(Link { entry, path });
        }
        Ok(links)
    }

    /// What it holds as `data:` URIs, which the engine decodes with the wrong alphabet.
    fn embedded(&self) -> Result<Vec<(Link, Vec<u8>)>, String> {
        let mut found = Vec::new();
        for (entry, uri) in self.uris().filter(|(_, uri)| uri.starts_with("data:")) {
            let (bytes, _) = DataUrl::process(uri)
                .ok()
                .and_then(|it| it.decode_to_vec().ok())
                .ok_or("the data in it is damaged; download or export it again")?;
            found.push((Link { entry, path: self.path.clone() }, bytes));
        }
        Ok(found)
    }

    /// Makes of it and its linked files a `.gltf` that the engine reads rightly, and that one's buffers.
    pub(super) fn mended(
        self,
        mut linked: Vec<(Link, Vec<u8>)>,
    ) -> Result<Vec<(PathBuf, Vec<u8>)>, String> {
        linked.extend(self.embedded()?);
        let Self { path, mut json, blob } = self;
        let mut files = Vec::new();
        let mut serve = |bytes: Vec<u8>| {
            let (name, length) = (format!("{}.bin", files.len()), bytes.len());
            files.push((path.with_file_name(&name), bytes));
            json!({ "uri": name, "byteLength": length })
        };

        // The engine drops a picture that is in a file of its own, and reads no WebP.
        let mut pictures = Vec::new();
        for (place, image) in json["images"].as_array().into_iter().flatten().enumerate() {
            if let Some(view) =
                image["bufferView"].as_u64().filter(|_| image["mimeType"] == "image/webp")
            {
                let view = &json["bufferViews"][view as usize];
                let [buffer, start, length] = ["buffer", "byteOffset", "byteLength"]
                    .map(|it| view[it].as_u64().unwrap_or(0) as usize);
                let own = linked.iter().find(|(link, _)| link.entry == ("buffers", buffer));
                let bytes =
                    own.map_or(&blob, |(_, bytes)| bytes).get(start..start.saturating_add(length));
                pictures.push((place, bytes.ok_or("a texture is cut short")?.to_vec()));
            }
        }
        for (Link { entry: (kind, place), path }, bytes) in linked {
            match json[kind][place]["byteLength"].as_u64() {
                _ if kind == "images" => pictures.push((place, bytes)),
                Some(length) if length > bytes.len() as u64 => {
                    return Err(format!("{} is cut short; download it again", path.display()));
                }
                _ => json[kind][place] = serve(bytes),
            }
        }
        if let Some(own) =
            list(&mut json, "buffers").first_mut().filter(|it| it.get("uri").is_none())
        {
            *own = serve(blob);
        }
        for (place, bytes) in pictures {
            let buffer = serve(without_webp(bytes)?);
            let length = buffer["byteLength"].clone();
            let view =
                json!({ "buffer": push(&mut json, "buffers", buffer), "byteLength": length });
            json["images"][place] = json!({ "bufferView": push(&mut json, "bufferViews", view), "mimeType": "image/png" });
        }

        mend_nodes(&mut json);
        mend_meshes(&mut json)?;
        files.push((path, json.to_string().into_bytes()));
        Ok(files)
    }
}

fn mend_nodes(json: &mut Value) {
    // The engine shows all the scenes of a file at once.
    let places = |list: &Value| {
        Vec::from_iter(list.as_array().into_iter().flatten().filter_map(Value::as_u64))
    };
    let scene = &json["scenes"][json["scene"].as_u64().unwrap_or(0) as usize];
    let (mut unseen, mut shown) = (places(&scene["nodes"]), HashSet::new());
    while let Some(place) = unseen.pop() {
        if shown.insert(place) {
            unseen.extend(places(&json["nodes"][place as usize]["children"]));
        }
    }
    let mut names = HashSet::new();
    for (node, place) in list(json, "nodes").iter_mut().filter_map(Value::as_object_mut).zip(0..) {
        if !shown.is_empty() && !shown.contains(&place) {
            node.retain(|key, _| key != "mesh" && key != "skin");
        }
        // A prefab finds its nodes in the model by their names.
        let mut name = node.get("name").and_then(Value::as_str).unwrap_or_default().to_owned();
        while name.is_empty() || !names.insert(name.clone()) {
            name += &format!("#{place}");
        }
        node.insert("name".into(), name.into());
    }
}

fn mend_meshes(json: &mut Value) -> Result<(), String> {
    // The engine takes the nodes to use the meshes in order, and each once.
    let (old, mut meshes) = (list(json, "meshes").to_vec(), Vec::new());
    for mesh in list(json, "nodes").iter_mut().filter_map(|node| node.get_mut("mesh")) {
        if let Some(own) = mesh.as_u64().and_then(|it| old.get(it as usize)) {
            *mesh = meshes.len().into();
            meshes.push(own.clone());
        }
    }
    // It drops what has no material.
    let plain = push(json, "materials", json!({ "pbrMetallicRoughness": { "metallicFactor": 0 } }));
    for primitive in meshes.iter_mut().flat_map(|mesh| list(mesh, "primitives")) {
        if primitive.get("material").is_none() {
            primitive["material"] = plain.into();
        }
        if primitive["attributes"]["NORMAL"].is_null() {
            return Err("a mesh in it has no normals; export it again with them".into());
        }
    }
    json["meshes"] = meshes.into();
    Ok(())
}
