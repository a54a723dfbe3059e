//! Pictures, WebP among them.

use crate::prelude::*;
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{
            BoxedImportOptionsLoaderFuture, BoxedLoaderFuture, LoaderPayload, ResourceLoader,
        },
        options::{BaseImportOptions, try_get_import_settings, try_get_import_settings_opaque},
        state::LoadError,
    },
    resource::texture::{Texture, TextureImportOptions},
};
use image::{
    AnimationDecoder, DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage, RgbaImage,
    codecs::gif::GifDecoder,
};
use image_webp::WebPDecoder;
use std::{error::Error, io::Cursor, path::PathBuf, sync::Arc};

/// Those of the files that [`decode_picture`] reads.
pub const PICTURE_EXTENSIONS: &[&str] =
    &["png", "webp", "jpg", "jpeg", "gif", "bmp", "tga", "tif", "tiff"];

/// The most pixels of a picture, with all its frames: 8,192 by 8,192.
const MOST_PIXELS: u64 = 1 << 26;

type Decoded<T> = Result<T, Box<dyn Error>>;

/// The first frame of a picture's file.
pub fn decode_picture(bytes: &[u8]) -> Result<RgbaImage, String> {
    decode_frames(bytes, 1).map(|mut frames| frames.remove(0))
}

/// Up to some frames of a picture's file, and at least one. Only GIF and WebP have more.
pub fn decode_frames(bytes: &[u8], most: usize) -> Result<Vec<RgbaImage>, String> {
    let frames = match image::guess_format(bytes) {
        Ok(ImageFormat::WebP) => webp_frames(bytes, most),
        Ok(ImageFormat::Gif) => gif_frames(bytes, most),
        // A TGA file has no mark to tell it by.
        format => still(bytes, format.unwrap_or(ImageFormat::Tga)),
    };
    let frames = frames.map_err(|error| error.to_string())?;
    if frames.first().is_none_or(|it| it.is_empty()) {
        Err("it has no pixels".into())
    } else {
        Ok(frames)
    }
}

fn within_limit((width, height): (u32, u32), frames: usize) -> Decoded<()> {
    let pixels = (u64::from(width) * u64::from(height)).saturating_mul(frames as u64);
    if pixels > MOST_PIXELS {
        Err("it has more pixels than the limit of 8192 by 8192".into())
    } else {
        Ok(())
    }
}

fn still(bytes: &[u8], format: ImageFormat) -> Decoded<Vec<RgbaImage>> {
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    within_limit(decoder.dimensions(), 1)?;
    Ok(vec![DynamicImage::from_decoder(decoder)?.into_rgba8()])
}

fn gif_frames(bytes: &[u8], most: usize) -> Decoded<Vec<RgbaImage>> {
    let decoder = GifDecoder::new(Cursor::new(bytes))?;
    let size = decoder.dimensions();
    within_limit(size, 1)?;
    let frames = decoder.into_frames().take(most).zip(1..);
    frames.map(|(frame, count)| within_limit(size, count).and(Ok(frame?.into_buffer()))).collect()
}

fn webp_frames(bytes: &[u8], most: usize) -> Decoded<Vec<RgbaImage>> {
    let mut decoder = WebPDecoder::new(Cursor::new(bytes))?;
    let ((width, height), count) =
        (decoder.dimensions(), (decoder.num_frames() as usize).clamp(1, most));
    within_limit((width, height), count)?;
    let mut next = || -> Decoded<RgbaImage> {
        let mut pixels = vec![0; decoder.output_buffer_size().unwrap_or_default()];
        if decoder.is_animated() {
            _ = decoder.read_frame(&mut pixels)?
        } else {
            decoder.read_image(&mut pixels)?
        }
        let frame = if decoder.has_alpha() {
            RgbaImage::from_raw(width, height, pixels)
        } else {
            RgbImage::from_raw(width, height, pixels).map(|it| DynamicImage::from(it).into_rgba8())
        };
        Ok(frame.ok_or("a frame has the wrong size")?)
    };
    (0..count).map(|_| next()).collect()
}

/// A picture as a PNG file.
pub fn encode_png(picture: &RgbaImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).expect("any picture with pixels can be a PNG");
    file.into_inner()
}

/// The same picture, in a format that the engine reads.
pub(super) fn without_webp(bytes: Vec<u8>) -> Result<Vec<u8>, String> {
    match image::guess_format(&bytes) {
        Ok(ImageFormat::WebP) => decode_picture(&bytes).map(|it| encode_png(&it)),
        _ => Ok(bytes),
    }
}

pub(super) struct WebpLoader;

impl ResourceLoader for WebpLoader {
    fn extensions(&self) -> &[&str] {
        &["webp"]
    }

    fn data_type_uuid(&self) -> Uuid {
        <Texture as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, files: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let options = try_get_import_settings(&path, &*files).await.unwrap_or_default();
            let bytes = files.load_file(&path).await.map_err(LoadError::new)?;
            let bytes = without_webp(bytes).map_err(LoadError::new)?;
            Ok(LoaderPayload::new(
                Texture::load_from_memory(&bytes, options).map_err(LoadError::new)?,
            ))
        })
    }

    fn try_load_import_settings(
        &self,
        path: PathBuf,
        files: Arc<dyn ResourceIo>,
    ) -> BoxedImportOptionsLoaderFuture {
        Box::pin(async move {
            try_get_import_settings_opaque::<TextureImportOptions>(&path, &*files).await
        })
    }

    fn default_import_options(&self) -> Option<Box<dyn BaseImportOptions>> {
        Some(Box::<TextureImportOptions>::default())
    }
}
